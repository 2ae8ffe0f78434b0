// expect: fail at 19: the smaller call goes on from start + 1 instead of i + 1, so a coin can be used twice
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    backtrack(coins, 0, amount, chosen)
}

fn backtrack(coins: &[u32], start: usize, target: u32, path: &mut Vec<u32>) -> bool {
    if target == 0 {
        return true;
    }
    for i in start..coins.len() {
        if coins[i] <= target {
            path.push(coins[i]);
            if backtrack(coins, start + 1, target - coins[i], path) {
                return true;
            }
            path.pop();
        }
    }
    false
}
