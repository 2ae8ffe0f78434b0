// leaving-early-needs-return: The base case has no `return` or `else`, so its 1 does not leave the function.
pub fn factorial(n: u64) -> u64 {
    if n == 0 {
        1
    }
    n * factorial(n - 1)
}
