// joining-starts-with-a-string: A `+` of texts cannot start with a quoted `&str`; write `format!("0{word}")`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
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
