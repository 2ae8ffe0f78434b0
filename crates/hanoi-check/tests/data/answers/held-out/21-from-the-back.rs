// expect: fail at 15, 16: `saturating_sub` lets a coin that is too big count as exact payment
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    match coins.split_last() {
        None => false,
        Some((last, front)) => {
            let owed = amount.saturating_sub(*last);
            if pay(front, owed, chosen) {
                chosen.push(*last);
                true
            } else {
                pay(front, amount, chosen)
            }
        }
    }
}
