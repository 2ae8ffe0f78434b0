// expect: fail at 3: the base case is 1, so 0 goes below zero
pub fn factorial(n: u64) -> u64 {
    if n == 1 {
        return 1;
    }
    n * factorial(n - 1)
}
