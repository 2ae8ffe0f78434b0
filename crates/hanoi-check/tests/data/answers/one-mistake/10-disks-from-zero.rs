// expect: fail at 8: disks are numbered from 0
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 0 {
        return;
    }
    let m = n - 1;
    hanoi(m, fr, h, to, on_move);
    on_move(m, fr, to);
    hanoi(m, h, to, fr, on_move);
}
