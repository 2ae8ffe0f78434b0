// expect: fail at 7: doubles the half power instead of squaring it
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    match exp {
        0 => 1,
        n if n % 2 == 1 => base * power(base, n - 1),
        n => 2 * power(base, n / 2),
    }
}
