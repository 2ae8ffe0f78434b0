// none: A cast is written with `as`, not with a type in parentheses.
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let half = (u64) fast_power(base, exponent / 2);
    half * half
}
