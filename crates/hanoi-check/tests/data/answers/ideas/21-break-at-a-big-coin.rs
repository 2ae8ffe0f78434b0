// expect: fail at 15, 16: a coin that is too big ends the loop, though later coins may fit
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    let mut remaining = coins.to_vec();
    while !remaining.is_empty() {
        let c = remaining.remove(0);
        if c > amount {
            break;
        }
        if pay(&remaining, amount - c, chosen) {
            chosen.push(c);
            return true;
        }
    }
    false
}
