// expect: fail at 3, 4: stops below 0, and with 0
pub fn factorial(n: u64) -> u64 {
    if n < 0 {
        return 0;
    }
    n * factorial(n - 1)
}
