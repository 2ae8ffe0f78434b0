// two-lists-are-joined-with-extend: `+` does not join lists as in Python, so use `extend` or push both halves onto one `Vec`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()]
    }
    let short = gray(n-1);
    let mut zeros = Vec::new();
    let mut ones = Vec::new();
    for word in short.iter() {
        zeros.push(format!("0{word}"))
    }
    for word in short.iter().rev() {
        ones.push(format!("1{word}"))
    }
    zeros + ones
}
