// expect: fail at 9, 13: the length to go back to is noted after the push, so the failed coin stays in the list
//! Exercise 21: backtracking. The task is in `README.md`.

fn go(coins: &[u32], so_far: u32, goal: u32, chosen: &mut Vec<u32>) -> bool {
    if so_far >= goal || coins.is_empty() {
        return so_far == goal;
    }
    chosen.push(coins[0]);
    let mark = chosen.len();
    if go(&coins[1..], so_far + coins[0], goal, chosen) {
        return true;
    }
    chosen.truncate(mark);
    go(&coins[1..], so_far, goal, chosen)
}

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    go(coins, 0, amount, chosen)
}
