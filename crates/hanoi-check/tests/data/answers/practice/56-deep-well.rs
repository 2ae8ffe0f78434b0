// expect: fail at 11: one factor of base too many in the even case
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let smaller = exponent / 2;
    let result = fast_power(base, smaller);
    return base * result * result;
}
