// a-str-is-not-a-string: The list must hold `String`s, and `"0"` and `"1"` are `&str`; add `.to_string()` to each.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0", "1"];
    }
    let short = gray(n - 1);
    let mut long = Vec::new();
    for word in short {
        long.push("0" + word);
    }
    for word in short.rev() {
        long.push(format!("1{word}"));
    }
    long
}
