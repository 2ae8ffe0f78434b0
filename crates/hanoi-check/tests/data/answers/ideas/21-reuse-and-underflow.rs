// expect: fail at 12, 16, 18: the coin is offered again to the smaller call, and it is subtracted without a check that it fits
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if amount < 0 {
        return false;
    }
    for coin in coins {
        let remaining = amount - coin;
        chosen.push(*coin);
        if pay(coins, remaining, chosen) {
            return true;
        }
        chosen.pop();
    }
    false
}
