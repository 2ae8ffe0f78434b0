// expect: fail at 11, 17: a coin equal to the amount is refused, and the pop happens even when nothing was pushed
//! Exercise 21: backtracking. The task is in `README.md`.

fn try_from(pos: usize, coins: &[u32], left: u32, chosen: &mut Vec<u32>) -> bool {
    if left == 0 {
        return true;
    }
    if pos == coins.len() {
        return false;
    }
    if coins[pos] < left {
        chosen.push(coins[pos]);
        if try_from(pos + 1, coins, left - coins[pos], chosen) {
            return true;
        }
    }
    chosen.pop();
    try_from(pos + 1, coins, left, chosen)
}

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    try_from(0, coins, amount, chosen)
}
