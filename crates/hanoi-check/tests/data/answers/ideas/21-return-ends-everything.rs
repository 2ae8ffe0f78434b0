// expect: fail at 17, 18: the results of the smaller calls are ignored, as if a deep `return true` ended the whole search
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for index in 0..coins.len() {
        if coins[index] > amount {
            continue;
        }
        chosen.push(coins[index]);
        pay(&coins[index + 1..], amount - coins[index], chosen);
        chosen.pop();
    }
    return false;
}
