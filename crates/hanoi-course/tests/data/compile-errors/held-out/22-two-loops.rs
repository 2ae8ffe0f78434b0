// a-for-loop-uses-up-its-list: The first `for` loop uses up `smaller`, so loop over `smaller.iter()` to keep it for the second.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let smaller = gray(n - 1);
    let mut result = Vec::new();
    for word in smaller {
        result.push(format!("0{word}"));
    }
    for word in smaller.iter().rev() {
        result.push(format!("1{word}"));
    }
    result
}
