// a-function-is-passed-by-its-name: `on_move(...)` calls the function and passes its empty result, so pass just the name `on_move`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        on_move(n, fr, to)
    } else {
        hanoi(n - 1, fr, h, to, on_move(n - 1, fr, h));
        on_move(n, fr, to);
        hanoi(n - 1, h, to, fr, on_move(n - 1, h, to));
    }
}
