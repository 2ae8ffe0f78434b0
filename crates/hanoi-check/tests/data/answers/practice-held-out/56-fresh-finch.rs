// expect: fail at 10: doubles the half power instead of squaring it
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let part = fast_power(base, exponent / 2);
    part * 2
}
