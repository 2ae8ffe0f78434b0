// expect: fail at 20: the numbers are written in binary without leading zeros, so words are shorter than n digits
//! Exercise 22: the Gray code. The task is in `README.md`.

fn values(bits: u32) -> Vec<u32> {
    if bits == 0 {
        return vec![0];
    }
    let mut v = values(bits - 1);
    let high = 2_u32.pow(bits - 1);
    for i in (0..v.len()).rev() {
        v.push(v[i] + high);
    }
    v
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    values(n).iter().map(|x| format!("{:b}", x)).collect()
}
