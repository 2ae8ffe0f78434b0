// expect: pass
pub fn factorial(n: u64) -> u64 {
    if let 0..=2 = n {
        return n.max(1);
    }
    n * factorial(n - 1)
}
