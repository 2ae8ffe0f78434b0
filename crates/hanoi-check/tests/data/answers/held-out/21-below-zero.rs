// expect: fail at 12, 15, 21, 22: a coin that is too big is subtracted from a `u32`, and the result of the call without the coin is ignored
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if amount < 0 || coins.len() == 0 {
        return false;
    }
    let remaining = amount - coins[0];
    chosen.push(coins[0]);
    if pay(&coins[1..], remaining, chosen) == true {
        return true;
    }
    chosen.pop();
    pay(&coins[1..], amount, chosen);
    return false;
}
