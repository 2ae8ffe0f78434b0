// expect: fail at 9, 11, 16, 18: no coins left is tested before nothing left to pay, and a failed coin is not popped
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if coins.is_empty() {
        false
    } else if amount == 0 {
        true
    } else if coins[0] > amount {
        pay(&coins[1..], amount, chosen)
    } else {
        chosen.push(coins[0]);
        let found = pay(&coins[1..], amount - coins[0], chosen);
        found || pay(&coins[1..], amount, chosen)
    }
}
