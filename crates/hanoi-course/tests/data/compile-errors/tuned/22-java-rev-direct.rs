// rev-goes-on-a-range-or-on-iter: `rev()` belongs to iterators, not to a `Vec`, so write `.iter().rev()`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut words = Vec::new();
    for word in gray(n - 1) {
        words.push(format!("0{word}"));
    }
    for word in gray(n - 1).rev() {
        words.push(format!("1{word}"));
    }
    words
}
