// expect: fail at 14, 16: both choices are always run on the shared list, so two ways of paying are both pushed
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    match (coins, amount) {
        (_, 0) => true,
        ([], _) => false,
        ([c, rest @ ..], _) => {
            let with = *c <= amount && pay(rest, amount - c, chosen);
            let without = pay(rest, amount, chosen);
            if with {
                chosen.push(*c);
            }
            with || without
        }
    }
}
