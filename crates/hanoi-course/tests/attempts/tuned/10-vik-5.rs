// a-reference-is-passed-on-as-it-is: `on_move` is a reference already, so drop the `&mut` in both calls instead of making the parameter `mut`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        return on_move(1, fr, to);
    }
    hanoi(n - 1, fr, h, to, &mut on_move);
    on_move(n, fr, to);
    hanoi(n - 1, h, to, fr, &mut on_move);
}
