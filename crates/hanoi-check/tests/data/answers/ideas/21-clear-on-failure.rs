// expect: fail at 20: a dead end clears the whole shared list, which also removes the coins that earlier calls put there
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    let Some((&coin, others)) = coins.split_first() else {
        return false;
    };
    if coin <= amount {
        chosen.push(coin);
        if pay(others, amount - coin, chosen) {
            return true;
        }
        chosen.clear();
    }
    pay(others, amount, chosen)
}
