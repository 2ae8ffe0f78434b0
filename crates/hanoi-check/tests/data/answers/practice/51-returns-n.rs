// expect: fail at 4: 0 gives 0
pub fn factorial(n: u64) -> u64 {
    if n <= 1 {
        return n;
    }
    n * factorial(n - 1)
}
