// expect: fail at 14, 15: saturating_sub lets overpaying count as exact, and the coin is popped even when it led to success
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    match (amount, coins.first()) {
        (0, _) => true,
        (_, None) => false,
        (_, Some(&top)) => {
            chosen.push(top);
            let worked = pay(&coins[1..], amount.saturating_sub(top), chosen);
            chosen.pop();
            worked || pay(&coins[1..], amount, chosen)
        }
    }
}
