// expect: fail at 13, 14, 15, 16: the coins go onto a clone of chosen, which the caller never sees
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    match (amount, coins) {
        (0, _) => true,
        (_, []) => false,
        (_, [c, others @ ..]) => {
            let mut attempt = chosen.clone();
            attempt.push(*c);
            if *c <= amount && pay(others, amount - c, &mut attempt) {
                return true;
            }
            pay(others, amount, chosen)
        }
    }
}
