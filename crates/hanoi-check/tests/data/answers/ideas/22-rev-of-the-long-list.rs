// expect: fail at 13, 15, 18: the second half mirrors words that already have their 0, so they get one digit too many
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 1 {
        return ["0", "1"].map(String::from).to_vec();
    }
    let mut words = gray(n - 1);
    for w in words.iter_mut() {
        w.insert(0, '0');
    }
    let mut back = words.clone();
    back.reverse();
    for w in back.iter_mut() {
        w.insert(0, '1');
    }
    words.append(&mut back);
    words
}
