// expect: fail at 8: shows n - 1
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let next = n - 1;
    let rest = countdown(next);
    format!("{next} {rest}")
}
