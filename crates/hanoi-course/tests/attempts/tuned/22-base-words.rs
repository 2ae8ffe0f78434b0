// a-str-is-not-a-string: The literals are `&str` but the list holds `String`s, so add `.to_string()` to each.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0", "1"];
    }
    let prev = gray(n - 1);
    let mut result = Vec::new();
    for word in prev.iter() {
        result.push(format!("0{word}"));
    }
    for word in prev.iter().rev() {
        result.push(format!("1{word}"));
    }
    return result;
}
