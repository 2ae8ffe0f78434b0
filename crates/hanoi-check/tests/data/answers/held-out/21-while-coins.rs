// expect: fail at 15: a coin that is too big ends the loop, although later coins may be smaller
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let mut paid = amount == 0;
    let mut rest = coins;
    while !paid && !rest.is_empty() {
        let coin = rest[0];
        rest = &rest[1..];
        if coin > amount {
            break;
        }
        chosen.push(coin);
        paid = pay(rest, amount - coin, chosen);
        if !paid {
            chosen.pop();
        }
    }
    paid
}
