// a-condition-is-true-or-false: A number is not a condition in Rust, so write `n == 0` instead of `!n`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if (!n) {
        return;
    }
    hanoi(n - 1, fr, h, to, on_move);
    on_move(n, fr, to);
    hanoi(n - 1, h, to, fr, on_move);
}
