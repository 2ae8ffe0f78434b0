// expect: fail at 17: the second half flips every digit of the shorter words instead of taking them backwards
//! Exercise 22: the Gray code. The task is in `README.md`.

fn opposite(word: &str) -> String {
    word.chars().map(|d| if d == '0' { '1' } else { '0' }).collect()
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    if n == 0 {
        return vec![String::new()];
    }
    let small = gray(n - 1);
    let zeros = small.iter().map(|w| format!("0{w}"));
    let ones = small.iter().map(|w| format!("1{}", opposite(w)));
    zeros.chain(ones).collect()
}
