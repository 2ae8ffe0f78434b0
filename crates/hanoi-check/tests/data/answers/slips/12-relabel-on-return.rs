// expect: pass
#[derive(Clone, Copy)]
enum Role {
    Start,
    Goal,
    Spare,
}
use Role::*;

fn rename<T: Copy>((a, b): (Role, Role), names: [T; 3]) -> (T, T) {
    (names[a as usize], names[b as usize])
}

fn roles(n: u32, k: u64) -> (Role, Role) {
    match k.checked_sub(1 << (n - 1)) {
        None => rename(roles(n - 1, k), [Start, Spare, Goal]),
        Some(0) => (Start, Goal),
        Some(later) => rename(roles(n - 1, later), [Spare, Goal, Start]),
    }
}

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    rename(roles(n, k), [fr, to, h])
}
