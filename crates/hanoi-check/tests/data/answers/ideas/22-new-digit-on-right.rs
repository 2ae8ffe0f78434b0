// expect: fail at 14, 15: the new digit is added on the right, so it is the leftmost switch that flips most often
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    match n {
        1 => vec!["0".into(), "1".into()],
        _ => {
            let mut up = gray(n - 1);
            let mut down = up.clone();
            down.reverse();
            up.iter_mut().for_each(|w| w.push('0'));
            down.iter_mut().for_each(|w| w.push('1'));
            up.extend(down);
            up
        }
    }
}
