// expect: fail at 9, 10: squares both the base and the result
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let half = fast_power(base * base, exponent / 2);
    half * half
}
