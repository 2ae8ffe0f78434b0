// expect: fail at 11: squares by calling power with exponent 2, which calls itself for ever
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    if exp == 0 {
        return 1;
    }
    if exp == 1 {
        return base;
    }
    if exp % 2 == 0 {
        return power(power(base, exp / 2), 2);
    }
    return base * power(base, exp - 1);
}
