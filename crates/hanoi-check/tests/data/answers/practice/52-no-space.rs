// expect: fail at 7: no space after the number
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let rest = countdown(n - 1);
    format!("{n}{rest}")
}
