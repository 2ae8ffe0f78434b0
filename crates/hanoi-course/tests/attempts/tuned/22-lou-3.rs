// rev-goes-on-a-range-or-on-iter: `rev` works on an iterator, not on the `Vec`; write `short.iter().rev()`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let short = gray(n - 1);
    let mut long = Vec::new();
    for word in short {
        long.push("0".to_owned() + &word);
    }
    for word in short.rev() {
        long.push(format!("1{word}"));
    }
    long
}
