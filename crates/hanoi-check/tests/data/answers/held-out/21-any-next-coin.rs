// expect: pass
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let mark = chosen.len();
    amount == 0
        || (0..coins.len()).filter(|&i| coins[i] <= amount).any(|i| {
            chosen.push(coins[i]);
            let paid = pay(&coins[i + 1..], amount - coins[i], chosen);
            if !paid {
                chosen.truncate(mark);
            }
            paid
        })
}
