// rev-goes-on-a-range-or-on-iter: `reverse()` turns the list round in place and returns nothing, so loop over `prev.iter().rev()`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut prev = gray(n - 1);
    let mut words = Vec::new();
    for w in &prev {
        words.push(format!("0{w}"));
    }
    for w in prev.reverse() {
        words.push(format!("1{w}"));
    }
    words
}
