// expect: fail at 5, 6, 7: the base case only sets a variable and never leaves the function
pub fn factorial(n: u64) -> u64 {
    let mut answer = 0;
    if n <= 1 {
        answer = 1;
    }
    n * factorial(n - 1)
}
