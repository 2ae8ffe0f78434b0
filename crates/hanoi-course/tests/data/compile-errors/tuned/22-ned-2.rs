// the-value-itself-is-wanted: The function returns the list itself, not a reference to it; remove the `&`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    let mut words = gray(n - 1);
    let count = 2u32.pow(n - 1);
    for word in words.iter().rev() {
        words.push(format!("1{word}"));
    }
    for i in 0..count as usize {
        let old = words[i];
        words[i] = format!("0{old}");
    }
    &words
}
