// each-function-has-a-name-of-its-own: The helper has the same name as the function, but Rust has no overloading.
pub fn backwards(n: u64) -> u64 {
    backwards(n, 0)
}

fn backwards(n: u64, done: u64) -> u64 {
    if n == 0 {
        return done;
    }
    backwards(n / 10, done * 10 + n % 10)
}
