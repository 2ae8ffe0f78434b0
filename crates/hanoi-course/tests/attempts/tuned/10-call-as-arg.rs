// a-function-is-passed-by-its-name: Pass the function itself as plain `on_move`, since brackets call it and pass on its empty result.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n > 1 {
        hanoi(n - 1, fr, h, to, on_move(n - 1, fr, h));
    }
    on_move(n, fr, to);
    if n > 1 {
        hanoi(n - 1, h, to, fr, on_move(n - 1, h, to));
    }
}
