// expect: fail at 10, 12: the odd factor goes into a new variable that ends with the block
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    if exp < 1 {
        return 1;
    }
    let h = power(base, exp / 2);
    let answer = h * h;
    if exp % 2 != 0 {
        let answer = answer * base;
    }
    answer
}
