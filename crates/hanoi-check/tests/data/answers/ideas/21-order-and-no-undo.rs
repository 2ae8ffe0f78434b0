// expect: fail at 9, 10, 17, 20, 22: running out of coins is tested before the amount of 0, and a coin that leads nowhere is never taken back
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if coins.is_empty() {
        return false;
    } else if amount == 0 {
        return true;
    }
    let last = coins.len() - 1;
    let coin = coins[last];
    if coin <= amount {
        chosen.push(coin);
        if pay(&coins[..last], amount - coin, chosen) {
            return true;
        }
    }
    pay(&coins[..last], amount, chosen)
}
