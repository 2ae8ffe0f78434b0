// expect: fail at 8, 9, 17: the words for one digit are returned for n = 0, and the backwards loop stops before index 0
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec!["0".to_string(), "1".to_string()];
    }
    let list = gray(n - 1);
    let mut answer = Vec::new();
    for i in 0..list.len() {
        answer.push(format!("0{}", list[i]));
    }
    let mut j = list.len() - 1;
    while j > 0 {
        answer.push(format!("1{}", list[j]));
        j -= 1;
    }
    answer
}
