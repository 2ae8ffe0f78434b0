// expect: fail at 14: the words with a 1 are popped from the list being built, and not from the smaller code
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n < 2 {
        return vec![format!("0"), format!("1")];
    }
    let mut shorter = gray(n - 1);
    let mut longer: Vec<String> = shorter.iter().map(|w| format!("0{w}")).collect();
    for _ in 0..shorter.len() {
        let w = longer.pop().unwrap();
        longer.push(format!("1{w}"));
    }
    longer
}
