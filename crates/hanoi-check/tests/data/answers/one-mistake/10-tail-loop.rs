// expect: pass
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let (mut here, mut free) = (fr, h);
    for disk in (1..=n).rev() {
        hanoi(disk - 1, here, free, to, on_move);
        on_move(disk, here, to);
        std::mem::swap(&mut here, &mut free);
    }
}
