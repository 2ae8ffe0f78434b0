// joining-starts-with-a-string: A `+` can't start with a literal `&str`, so write `format!("0{w}")`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let prev = gray(n - 1);
    let mut result = Vec::new();
    for w in prev.iter() {
        result.push("0" + w);
    }
    for w in prev.iter().rev() {
        result.push("1" + w);
    }
    result
}
