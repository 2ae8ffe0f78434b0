// expect: fail at 19, 21: the branch without the coin runs even after success, and the coin is popped even when it worked
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    let Some((&coin, rest)) = coins.split_first() else {
        return false;
    };
    let mut with_it = false;
    if coin <= amount {
        chosen.push(coin);
        with_it = pay(rest, amount - coin, chosen);
        chosen.pop();
    }
    let without_it = pay(rest, amount, chosen);
    with_it || without_it
}
