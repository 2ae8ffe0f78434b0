// expect: fail at 25: the pop stands outside the if, so it also runs when the coin was too big and never pushed
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    try_from(0, coins, amount, chosen)
}

fn try_from(pos: usize, purse: &[u32], due: u32, table: &mut Vec<u32>) -> bool {
    if due == 0 {
        return true;
    }
    if pos == purse.len() {
        return false;
    }
    if purse[pos] <= due {
        table.push(purse[pos]);
        if try_from(pos + 1, purse, due - purse[pos], table) {
            return true;
        }
    }
    table.pop();
    try_from(pos + 1, purse, due, table)
}
