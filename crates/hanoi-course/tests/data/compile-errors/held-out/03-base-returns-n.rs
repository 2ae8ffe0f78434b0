// two-types-of-number-dont-mix: `n` is a u32 but the function returns a u64, and Rust does not widen it by itself, so convert it or return a literal.
pub fn count_moves(n: u32) -> u64 {
    if n <= 1 {
        return n;
    }
    let smaller: u32 = count_moves(n - 1).try_into().unwrap();
    return (2 * smaller + 1).into();
}
