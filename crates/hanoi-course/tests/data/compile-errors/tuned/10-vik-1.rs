// a-call-gives-every-argument: `on_move` takes the disk as well as the two pegs: `on_move(n, fr, to)`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        return on_move(fr, to);
    }
    hanoi(n - 1, fr, h, to);
    on_move(n, fr, to)?;
    hanoi(n - 1, h, to, fr, &mut on_move);
}
