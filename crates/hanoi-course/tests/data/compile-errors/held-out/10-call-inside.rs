// none: `on_move(...)` calls the function and passes on its empty result, so pass plain `on_move` instead.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        on_move(n, fr, to);
    } else {
        hanoi(n - 1, fr, h, to, &mut on_move(n - 1, fr, h));
        on_move(n, fr, to);
        hanoi(n - 1, h, to, fr, &mut on_move(n - 1, h, to));
    }
}
