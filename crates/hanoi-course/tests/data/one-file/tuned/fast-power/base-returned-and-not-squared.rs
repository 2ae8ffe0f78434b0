// expect: fail at 5, 6: the power 0 gives the base, and the even case halves without squaring
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    match (exp, exp % 2) {
        (0, _) => base,
        (_, 0) => power(base, exp / 2),
        _ => base * power(base * base, exp / 2),
    }
}
