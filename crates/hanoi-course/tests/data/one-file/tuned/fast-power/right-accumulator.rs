// expect: pass
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    times_power(1, base, exp)
}

fn times_power(product: i64, base: i64, exp: u32) -> i64 {
    let product = if exp % 2 == 1 {
        product * base
    } else {
        product
    };
    if exp <= 1 {
        return product;
    }
    times_power(product, base * base, exp / 2)
}
