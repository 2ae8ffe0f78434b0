// expect: fail at 9, 10, 18: the amount is reduced in each call, but is also compared with the sum of all the chosen coins, so they count twice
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
    match coins {
        [] => false,
        [c, more @ ..] => {
            if *c <= amount {
                chosen.push(*c);
                if pay(more, amount - c, chosen) {
                    return true;
                }
                chosen.pop();
            }
            pay(more, amount, chosen)
        }
    }
}
