// expect: fail at 5: the power 0 gives 0
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    match exp {
        0 => 0,
        1 => base,
        _ => {
            let root = power(base, exp / 2);
            root * root * power(base, exp % 2)
        }
    }
}
