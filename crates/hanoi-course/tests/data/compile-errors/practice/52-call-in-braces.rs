// braces-in-a-format-hold-only-a-name: A call stands between the braces of `format!`, where only a name may stand.
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    format!("{n} {countdown(n - 1)}")
}
