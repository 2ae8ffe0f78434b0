// expect: fail at 4: stops only at 1, so the exponent 0 never ends
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    if exp == 1 {
        return base;
    }
    let mut result = power(base, exp / 2);
    result *= result;
    if exp % 2 == 1 {
        result *= base;
    }
    result
}
