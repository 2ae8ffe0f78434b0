// expect: fail at 14, 15: a coin that is too big ends the loop, though later coins may be smaller
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let mut found = amount == 0;
    let mut k = 0;
    while !found && k < coins.len() {
        let c = coins[k];
        k += 1;
        if c > amount {
            break;
        }
        found = pay(&coins[k..], amount - c, chosen);
        if found {
            chosen.push(c);
        }
    }
    found
}
