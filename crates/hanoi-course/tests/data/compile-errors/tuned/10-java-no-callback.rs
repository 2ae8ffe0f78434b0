// a-call-gives-every-argument: The recursive calls must pass `on_move` on as their fifth argument.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        on_move(1, fr, to);
    } else {
        hanoi(n - 1, fr, h, to);
        on_move(n, fr, to);
        hanoi(n - 1, h, to, fr);
    }
}
