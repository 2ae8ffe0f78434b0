// expect: fail at 3: while instead of if never ends
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    while n > 0 {
        hanoi(n - 1, fr, h, to, on_move);
        on_move(n, fr, to);
        hanoi(n - 1, h, to, fr, on_move);
    }
}
