// expect: fail at 16, 17, 18: the digits of each word are reversed instead of the order of the words
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec![String::from("0"), String::from("1")];
    }
    let previous = gray(n - 1);
    let mut codes = vec![];
    for code in &previous {
        codes.push(format!("0{}", code));
    }
    for code in &previous {
        let mirrored: String = code.chars().rev().collect();
        codes.push(format!("1{}", mirrored));
    }
    codes
}
