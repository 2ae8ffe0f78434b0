// expect: fail at 7: the second call has no guard
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n > 1 {
        hanoi(n - 1, fr, h, to, on_move);
    }
    on_move(n, fr, to);
    hanoi(n - 1, h, to, fr, on_move);
}
