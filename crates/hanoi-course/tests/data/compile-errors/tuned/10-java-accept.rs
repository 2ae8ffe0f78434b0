// a-function-is-passed-by-its-name: `on_move` is called like any function, `on_move(n, fr, to)`, with no `accept`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if (n == 0) {
        return;
    }
    hanoi(n - 1, fr, h, to, on_move);
    on_move.accept(n, fr, to);
    hanoi(n - 1, h, to, fr, on_move);
}
