// leaving-early-needs-return: The base case needs `return`, since this `if` isn't the function's last expression.
pub fn factorial(n: u64) -> u64 {
    if n == 0 {
        1
    }
    n * factorial(n - 1)
}
