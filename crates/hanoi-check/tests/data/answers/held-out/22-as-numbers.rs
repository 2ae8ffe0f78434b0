// expect: fail at 17: the new top bit is `n` in place of two to the power `n - 1`
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let width = n as usize;
    codes(n).iter().map(|c| format!("{c:0width$b}")).collect()
}

fn codes(n: u32) -> Vec<u32> {
    if n == 0 {
        return vec![0];
    }
    let mut list = codes(n - 1);
    let top_bit = n;
    for c in list.clone().into_iter().rev() {
        list.push(top_bit + c);
    }
    list
}
