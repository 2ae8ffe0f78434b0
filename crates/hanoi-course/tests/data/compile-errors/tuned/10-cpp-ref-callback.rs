// a-reference-is-passed-on-as-it-is: `on_move` is a `&mut` reference already, so pass it by name with no `&`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 0 {
        return;
    }
    hanoi(n - 1, fr, h, to, &on_move);
    on_move(n, fr, to);
    hanoi(n - 1, h, to, fr, &on_move);
}
