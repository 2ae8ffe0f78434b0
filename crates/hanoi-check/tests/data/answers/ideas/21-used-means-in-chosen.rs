// expect: fail at 13, 17: a coin counts as used if its value is in chosen, so two equal coins can never both be taken
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for coin in coins {
        if chosen.contains(coin) || *coin > amount {
            continue;
        }
        chosen.push(*coin);
        if pay(coins, amount - coin, chosen) {
            return true;
        }
        chosen.pop();
    }
    return false;
}
