// expect: fail at 15, 17, 18: both choices are always tried on the shared list, so when both succeed it holds the coins of two payments
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.len() == 0 {
        return false;
    }
    let without_it = pay(&coins[1..], amount, chosen);
    let mut with_it = false;
    if amount >= coins[0] {
        with_it = pay(&coins[1..], amount - coins[0], chosen);
        if with_it {
            chosen.push(coins[0]);
        }
    }
    with_it || without_it
}
