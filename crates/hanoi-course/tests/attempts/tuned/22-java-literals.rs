// a-str-is-not-a-string: `"0"` and `"1"` are `&str` and the list holds `String`s, so add `.to_string()` to each.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0", "1"];
    }
    let prev = gray(n - 1);
    let mut result = Vec::new();
    for w in prev.iter() {
        result.push(format!("0{w}"));
    }
    for w in prev.iter().rev() {
        result.push(format!("1{w}"));
    }
    result
}
