// expect: fail at 19: the first coin that fits decides the answer, so no other coin is tried after it fails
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
            let ok = pay(&coins[i + 1..], amount - coin, chosen);
            if !ok {
                chosen.pop();
            }
            return ok;
        }
    }
    false
}
