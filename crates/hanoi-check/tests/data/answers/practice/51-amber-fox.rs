// expect: fail at 4: the base case returns 0, so every product is 0
pub fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    n * factorial(n - 1)
}
