// expect: pass
pub fn backwards(n: u64) -> u64 {
    if n < 10 {
        return n;
    }
    n % 10 * 10u64.pow(n.ilog10()) + backwards(n / 10)
}
