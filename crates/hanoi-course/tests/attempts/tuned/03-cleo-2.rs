// two-types-of-number-dont-mix: `count_moves` returns a `u64`, so `smaller` must be a `u64` too; converting it to `u32` would fail for large towers.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let smaller: u32 = count_moves(n - 1);
    smaller * 2 + 1
}
