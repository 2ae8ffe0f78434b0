// expect: fail at 10, 20: failures are remembered by amount alone, though an amount that fails with few coins left may be payable with more
//! Exercise 21: backtracking. The task is in `README.md`.

use std::collections::HashSet;

fn search(coins: &[u32], due: u32, chosen: &mut Vec<u32>, hopeless: &mut HashSet<u32>) -> bool {
    if due == 0 {
        return true;
    }
    if coins.is_empty() || hopeless.contains(&due) {
        return false;
    }
    if search(&coins[1..], due, chosen, hopeless) {
        return true;
    }
    if coins[0] <= due && search(&coins[1..], due - coins[0], chosen, hopeless) {
        chosen.push(coins[0]);
        return true;
    }
    hopeless.insert(due);
    false
}

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    search(coins, amount, chosen, &mut HashSet::new())
}
