// expect: fail at 10: squares by a call with exponent 2, which calls itself without end
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    let root = fast_power(base, exponent / 2);
    fast_power(root, 2)
}
