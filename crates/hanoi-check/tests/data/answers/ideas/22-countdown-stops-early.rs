// expect: fail at 13, 14: the countdown stops before index 0, so the last word is missing
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_owned(), "1".to_owned()];
    }
    let shorter = gray(n - 1);
    let mut longer: Vec<String> = shorter.iter().map(|w| format!("0{w}")).collect();
    let mut j = shorter.len() - 1;
    while j > 0 {
        longer.push(format!("1{}", shorter[j]));
        j -= 1;
    }
    longer
}
