// expect: fail at 9, 11: uses % for the half and ^ for the square
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let half_exp = exponent % 2;
    let result = fast_power(base, half_exp);
    result ^ 2
}
