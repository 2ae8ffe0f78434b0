// expect: fail at 4, 5: computes exp - 1 before testing for 0
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    let less = exp - 1;
    if exp == 0 {
        1
    } else if exp % 2 == 0 {
        power(base * base, exp / 2)
    } else {
        power(base, less) * base
    }
}
