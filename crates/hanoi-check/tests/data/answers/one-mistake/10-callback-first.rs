// expect: fail at 3, 5: the move is reported before the smaller disks have left
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    on_move(n, fr, to);
    if n > 1 {
        hanoi(n - 1, fr, h, to, on_move);
        hanoi(n - 1, h, to, fr, on_move);
    }
}
