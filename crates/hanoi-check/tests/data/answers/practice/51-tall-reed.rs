// expect: fail at 4, 5, 6, 7: the base case only sets a variable and does not leave the function
pub fn factorial(n: u64) -> u64 {
    let mut result = 0;
    if n == 0 {
        result = 1;
    }
    n * factorial(n - 1)
}
