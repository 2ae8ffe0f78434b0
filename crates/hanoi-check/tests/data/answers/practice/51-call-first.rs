// expect: fail at 3, 4: the call comes before the base case
pub fn factorial(n: u64) -> u64 {
    let rest = factorial(n - 1);
    if n == 0 {
        return 1;
    }
    n * rest
}
