// a-reference-is-passed-on-as-it-is: `on_move` is a `&mut` reference already, so drop the `&mut` in the calls rather than making the parameter `mut`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n > 1 {
        hanoi(n - 1, fr, h, to, &mut on_move);
    }
    on_move(n, fr, to);
    if n > 1 {
        hanoi(n - 1, h, to, fr, &mut on_move);
    }
}
