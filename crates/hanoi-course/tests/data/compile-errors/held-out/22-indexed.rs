// a-value-cant-be-copied-out-of-its-place: `let word = prev[i]` would move the String out of the Vec, so borrow it with `&prev[i]`.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec![String::from("0"), String::from("1")];
    }
    let prev = gray(n - 1);
    let mut list: Vec<String> = Vec::new();
    for i in 0..prev.len() {
        let word = prev[i];
        list.push("0".to_owned() + &word);
    }
    for i in (0..prev.len()).rev() {
        let word = prev[i];
        list.push("1".to_owned() + &word);
    }
    return list;
}
