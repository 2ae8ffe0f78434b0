// two-uses-of-one-value-overlap: You cannot push onto a Vec while looping over it, so put the new words in a second Vec.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut v = gray(n - 1);
    let half = v.len();
    for w in v.iter().rev() {
        v.push(format!("1{w}"));
    }
    for i in 0..half {
        v[i] = format!("0{}", v[i]);
    }
    return v;
}
