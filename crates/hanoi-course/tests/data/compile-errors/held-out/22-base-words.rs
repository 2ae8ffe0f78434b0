// a-str-is-not-a-string: The literals are `&str` and the list must hold Strings, so add `.to_string()` to each.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0", "1"];
    }
    let short = gray(n - 1);
    let mut long = Vec::new();
    for word in short.iter() {
        long.push(format!("0{word}"));
    }
    for word in short.iter().rev() {
        long.push(format!("1{word}"));
    }
    return long;
}
