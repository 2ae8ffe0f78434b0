// expect: fail at 16, 17, 18: the letters of each word are reversed, in place of the order of the words
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec![String::from("0"), String::from("1")];
    }
    let prev = gray(n - 1);
    let mut list = Vec::new();
    for w in &prev {
        list.push(format!("0{w}"));
    }
    for w in &prev {
        let mirrored: String = w.chars().rev().collect();
        list.push(format!("1{mirrored}"));
    }
    list
}
