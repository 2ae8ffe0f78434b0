// a-name-is-not-known: `disk` and `from` are only the README's words for the arguments, so pass your own `n` and `fr`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        on_move(disk, from, to)
    } else {
        hanoi(n-1, fr, h, to, on_move);
        on_move(disk, from, to);
        hanoi(n-1, h, to, fr, on_move)
    }
}
