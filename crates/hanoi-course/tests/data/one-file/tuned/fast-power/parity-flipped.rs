// expect: fail at 8: the extra factor goes to the even exponents
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    if exp == 0 {
        return 1;
    }
    let sq = square(power(base, exp / 2));
    if is_odd(exp) { sq } else { sq * base }
}

fn square(x: i64) -> i64 {
    x * x
}

fn is_odd(n: u32) -> bool {
    n % 2 == 1
}
