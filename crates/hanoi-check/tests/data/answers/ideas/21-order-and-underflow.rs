// expect: fail at 9, 10, 16: no coins is tested before nothing to pay, and a coin that is too big is subtracted anyway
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
    } else {
        let last = coins.len() - 1;
        chosen.push(coins[last]);
        if pay(&coins[..last], amount - coins[last], chosen) {
            true
        } else {
            chosen.pop();
            pay(&coins[..last], amount, chosen)
        }
    }
}
