// expect: fail at 9, 10: makes the same call twice, which goes over the limit on calls
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let first = fast_power(base, exponent / 2);
    let second = fast_power(base, exponent / 2);
    return first * second;
}
