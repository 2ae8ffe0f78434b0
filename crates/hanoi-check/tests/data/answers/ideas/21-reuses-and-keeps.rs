// expect: fail at 17, 18, 20: a coin can be used again because the index stays, and a failed coin is never popped
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    search(coins, 0, amount as i64, chosen)
}

fn search(coins: &[u32], start: usize, owed: i64, picked: &mut Vec<u32>) -> bool {
    if owed <= 0 {
        return owed == 0;
    }
    for i in start..coins.len() {
        picked.push(coins[i]);
        if search(coins, i, owed - coins[i] as i64, picked) {
            return true;
        }
    }
    false
}
