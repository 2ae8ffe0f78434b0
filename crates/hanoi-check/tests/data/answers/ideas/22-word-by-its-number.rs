// expect: pass
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    (0..1u64 << n).map(|k| word(n, k)).collect()
}

fn word(digits: u32, k: u64) -> String {
    if digits == 0 {
        return String::new();
    }
    let half = 1 << (digits - 1);
    if k < half {
        format!("0{}", word(digits - 1, k))
    } else {
        format!("1{}", word(digits - 1, 2 * half - 1 - k))
    }
}
