// expect: fail at 10: the second half goes through the endings in the same order as the first, which is binary counting and not a reflection
//! Exercise 22: the Gray code. The task is in `README.md`.

fn generate(n: u32, prefix: String, all: &mut Vec<String>) {
    if n == 0 {
        all.push(prefix);
        return;
    }
    generate(n - 1, prefix.clone() + "0", all);
    generate(n - 1, prefix + "1", all);
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let mut all = Vec::new();
    generate(n, String::new(), &mut all);
    all
}
