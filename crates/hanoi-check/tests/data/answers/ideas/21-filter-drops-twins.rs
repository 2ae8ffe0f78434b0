// expect: fail at 13: the chosen coin is removed by value, which removes all the other coins of that value too
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for &pick in coins.iter().filter(|&&c| c <= amount) {
        let purse: Vec<u32> = coins.iter().copied().filter(|&c| c != pick).collect();
        chosen.push(pick);
        if pay(&purse, amount - pick, chosen) {
            return true;
        }
        chosen.pop();
    }
    false
}
