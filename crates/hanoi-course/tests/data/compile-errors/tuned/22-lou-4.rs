// a-for-loop-uses-up-its-list: The first `for` used up `short`; loop over `short.iter()` so that it is still there for the second.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let short = gray(n - 1);
    let mut long = Vec::new();
    for word in short {
        long.push("0".to_owned() + &word);
    }
    for word in short.into_iter().rev() {
        long.push(format!("1{word}"));
    }
    long
}
