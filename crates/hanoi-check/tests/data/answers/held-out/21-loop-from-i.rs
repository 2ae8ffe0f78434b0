// expect: fail at 15, 19: the call may use the same coin again, and the pop runs even when nothing was pushed
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for i in 0..coins.len() {
        if coins[i] <= amount {
            chosen.push(coins[i]);
            if pay(&coins[i..], amount - coins[i], chosen) {
                return true;
            }
        }
        chosen.pop();
    }
    false
}
