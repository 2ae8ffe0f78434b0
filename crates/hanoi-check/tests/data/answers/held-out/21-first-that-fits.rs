// expect: fail at 19: a coin that fits is never given up, so the payment is not tried without it
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for (i, &coin) in coins.iter().enumerate() {
        if coin <= amount {
            chosen.push(coin);
            let worked = pay(&coins[i + 1..], amount - coin, chosen);
            if !worked {
                chosen.pop();
            }
            return worked;
        }
    }
    false
}
