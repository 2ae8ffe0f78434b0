// expect: pass
/// Returns `base` raised to the power `exp`.
pub fn power(base: i64, exp: u32) -> i64 {
    match exp {
        0 => 1,
        1 => base,
        _ if exp % 2 == 0 => power(base * base, exp / 2),
        _ => base * power(base, exp - 1),
    }
}
