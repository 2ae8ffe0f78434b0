// expect: fail at 13, 14: the digits of each word are reversed instead of the order of the words
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec![String::from("0"), String::from("1")];
    }
    let prev = gray(n - 1);
    let mut res: Vec<String> = prev.iter().map(|s| format!("0{s}")).collect();
    for s in &prev {
        let mirrored: String = s.chars().rev().collect();
        res.push(format!("1{mirrored}"));
    }
    res
}
