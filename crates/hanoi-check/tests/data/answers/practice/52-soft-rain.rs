// expect: fail at 6, 7: no space after the number
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut text = n.to_string();
    text.push_str(&countdown(n - 1));
    text
}
