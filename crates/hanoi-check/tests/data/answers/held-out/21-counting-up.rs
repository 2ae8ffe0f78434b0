// expect: fail at 23: the undo removes the first coin of the list in place of the one just pushed
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    go(coins, 0, amount, chosen)
}

fn go(purse: &[u32], total: u32, goal: u32, table: &mut Vec<u32>) -> bool {
    if total == goal {
        return true;
    }
    if total > goal || purse.is_empty() {
        return false;
    }
    table.push(purse[0]);
    if go(&purse[1..], total + purse[0], goal, table) {
        return true;
    }
    table.remove(0);
    go(&purse[1..], total, goal, table)
}
