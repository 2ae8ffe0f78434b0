// there-is-no-result-here: `on_move` returns nothing, not a `Result`, so it takes no `?`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        return on_move(1, fr, to);
    }
    hanoi(n - 1, fr, h, to, &mut on_move);
    on_move(n, fr, to)?;
    hanoi(n - 1, h, to, fr, &mut on_move);
}
