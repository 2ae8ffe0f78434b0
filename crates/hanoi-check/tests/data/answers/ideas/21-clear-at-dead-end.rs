// expect: fail at 13, 18, 20: a dead end clears the shared list, which also removes the coins of the callers
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.len() == 0 {
        chosen.clear();
        return false;
    }
    if coins[0] <= amount {
        chosen.push(coins[0]);
        if pay(&coins[1..], amount - coins[0], chosen) {
            return true;
        }
    }
    pay(&coins[1..], amount, chosen)
}
