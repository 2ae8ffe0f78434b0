// expect: fail at 8, 9: n = 1 has no base case, and the base case for 2 is in counting order
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 2 {
        return ["00", "01", "10", "11"].iter().map(|s| s.to_string()).collect();
    }
    let mut below = gray(n - 1);
    let mut words: Vec<String> = below.iter().map(|s| format!("0{s}")).collect();
    while let Some(s) = below.pop() {
        words.push(format!("1{s}"));
    }
    words
}
