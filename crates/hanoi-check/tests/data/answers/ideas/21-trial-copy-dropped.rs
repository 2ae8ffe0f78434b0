// expect: fail at 14, 15, 16: the smaller call works on a copy of the list, and the coins that it adds are never copied back
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        true
    } else if coins.is_empty() {
        false
    } else {
        let mut attempt = chosen.clone();
        if coins[0] <= amount && pay(&coins[1..], amount - coins[0], &mut attempt) {
            chosen.push(coins[0]);
            return true;
        }
        pay(&coins[1..], amount, chosen)
    }
}
