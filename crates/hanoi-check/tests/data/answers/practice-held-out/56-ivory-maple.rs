// expect: pass
pub fn fast_power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent % 2 == 1 {
        return base * fast_power(base, exponent - 1);
    }
    match exponent / 2 {
        1 => base * base,
        pairs => fast_power(base * base, pairs),
    }
}
