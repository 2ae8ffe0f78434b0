// expect: fail at 17: the new top bit is worth 2 to the n rather than 2 to the n - 1
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let width = n as usize;
    codes(n).iter().map(|c| format!("{c:0width$b}")).collect()
}

fn codes(bits: u32) -> Vec<u32> {
    if bits == 1 {
        return vec![0, 1];
    }
    let mut v = codes(bits - 1);
    let top = 2_u32.pow(bits);
    for i in (0..v.len()).rev() {
        v.push(v[i] + top);
    }
    v
}
