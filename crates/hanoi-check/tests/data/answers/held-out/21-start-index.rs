// expect: fail at 21: the call goes on from `start + 1` in place of `i + 1`, so a coin can be used twice
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    search(coins, 0, amount, chosen)
}

fn search(coins: &[u32], start: usize, left: u32, picked: &mut Vec<u32>) -> bool {
    if left == 0 {
        return true;
    }
    for i in start..coins.len() {
        if coins[i] > left {
            continue;
        }
        picked.push(coins[i]);
        if search(coins, start + 1, left - coins[i], picked) {
            return true;
        }
        picked.pop();
    }
    false
}
