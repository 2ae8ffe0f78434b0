// expect: fail at 9, 10: an odd exponent loses one factor
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    if exp == 0 {
        1
    } else if exp == 1 {
        base
    } else {
        let part = power(base, exp / 2);
        part * part
    }
}
