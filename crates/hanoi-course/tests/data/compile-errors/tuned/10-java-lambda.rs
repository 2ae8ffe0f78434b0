// a-function-is-passed-by-its-name: `(d, a, b) -> ...` is Java's lambda syntax, and no closure is needed here: just pass `on_move`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n > 1 {
        hanoi(n - 1, fr, h, to, (d, a, b) -> on_move(d, a, b));
    }
    on_move(n, fr, to);
}
