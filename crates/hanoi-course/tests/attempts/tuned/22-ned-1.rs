// an-index-or-a-length-is-a-usize: An index must be a `usize`, and `i` is a `u32` because `count` is; take `count` from `words.len()`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    let mut words = gray(n - 1);
    let count = 2u32.pow(n - 1);
    for word in words.iter().rev() {
        words.push(format!("1{word}"));
    }
    for i in 0..count {
        let old = words[i];
        words[i] = format!("0{old}");
    }
    &words
}
