// rev-goes-on-a-range-or-on-iter: `reverse()` turns the list round in place and returns nothing; loop over `short.iter().rev()`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut short = gray(n - 1);
    let mut long = vec![];
    for word in short.iter() {
        long.push(format!("0{word}"));
    }
    for word in short.reverse() {
        long.push(format!("1{word}"));
    }
    long
}
