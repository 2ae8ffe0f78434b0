// expect: fail at 16, 17, 18: the try is made on a copy of the list, and the coins that the call adds to it never reach `chosen`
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
    if amount >= coins[0] {
        let mut attempt = chosen.clone();
        if pay(&coins[1..], amount - coins[0], &mut attempt) {
            chosen.push(coins[0]);
            return true;
        }
    }
    pay(&coins[1..], amount, chosen)
}
