// a-for-loop-uses-up-its-list: The first `for` uses up `short`, so loop over `short.iter()` to keep it for the second.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let short = gray(n - 1);
    let mut long = Vec::new();
    for word in short {
        long.push(format!("0{word}"));
    }
    for word in short.iter().rev() {
        long.push(format!("1{word}"));
    }
    long
}
