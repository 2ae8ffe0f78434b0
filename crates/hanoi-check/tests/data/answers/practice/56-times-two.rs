// expect: fail at 10: doubles instead of squaring
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let half = fast_power(base, exponent / 2);
    half * 2
}
