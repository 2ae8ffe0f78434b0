// expect: fail at 12, 14: the helper drops the result of its call
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    go(base, exp, 1)
}

fn go(base: i64, exp: u32, mut product: i64) -> i64 {
    if exp % 2 == 1 {
        product *= base;
    }
    if exp > 1 {
        go(base * base, exp / 2, product);
    }
    product
}
