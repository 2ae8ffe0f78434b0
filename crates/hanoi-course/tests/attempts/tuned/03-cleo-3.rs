// two-types-of-number-dont-mix: The result is a `u32` only because `smaller` was squeezed into one; keep it a `u64` and drop the conversion.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let smaller: u32 = count_moves(n - 1).try_into().unwrap();
    smaller * 2 + 1
}
