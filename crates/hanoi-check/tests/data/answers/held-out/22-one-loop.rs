// expect: fail at 13, 14, 15: one loop pushes a word of each half in turn, so the halves are interleaved
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return vec!["0".into(), "1".into()];
    }
    let small = gray(n - 1);
    let mut big = vec![];
    for (up, down) in small.iter().zip(small.iter().rev()) {
        big.push("0".to_owned() + up);
        big.push("1".to_owned() + down);
    }
    big
}
