// expect: fail at 3: stops at the largest input instead of the smallest
pub fn factorial(n: u64) -> u64 {
    if n >= 20 {
        return 1;
    }
    n * factorial(n - 1)
}
