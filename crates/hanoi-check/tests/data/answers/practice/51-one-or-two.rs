// expect: fail at 3: 0 has no base case
pub fn factorial(n: u64) -> u64 {
    if n == 1 || n == 2 {
        return n;
    }
    n * factorial(n - 1)
}
