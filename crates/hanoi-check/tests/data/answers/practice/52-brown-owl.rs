// expect: fail at 6: the call gets n again, not n - 1
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let rest = countdown(n);
    format!("{n} {rest}")
}
