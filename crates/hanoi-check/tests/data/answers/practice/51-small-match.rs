// expect: pass
pub fn factorial(n: u64) -> u64 {
    match n {
        0 | 1 => 1,
        _ => n * (n - 1) * factorial(n - 2),
    }
}
