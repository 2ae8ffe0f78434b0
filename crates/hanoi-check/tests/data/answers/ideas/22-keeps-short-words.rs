// expect: fail at 11, 14, 19: the longer words are added to the list of shorter ones, which stay in the result
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let mut list = gray(n - 1);
    let count = list.len();
    for i in 0..count {
        list.push(format!("0{}", list[i]));
    }
    for i in (0..count).rev() {
        list.push(format!("1{}", list[i]));
    }
    list
}
