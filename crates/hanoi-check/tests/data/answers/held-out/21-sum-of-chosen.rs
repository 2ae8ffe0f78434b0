// expect: fail at 9, 10, 19: the sum of `chosen` is compared with an amount that has already been reduced by those coins
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let paid: u32 = chosen.iter().sum();
    if paid == amount {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    let c = coins[0];
    if c <= amount {
        chosen.push(c);
        if pay(&coins[1..], amount - c, chosen) {
            return true;
        }
        chosen.pop();
    }
    pay(&coins[1..], amount, chosen)
}
