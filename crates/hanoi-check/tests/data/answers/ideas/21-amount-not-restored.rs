// expect: fail at 18, 23, 25: the coin is taken back from the list but not added back to what is owed
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let mut owed = amount;
    if owed == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    let (head, tail) = (coins[0], &coins[1..]);
    if head <= owed {
        owed -= head;
        chosen.push(head);
        if pay(tail, owed, chosen) {
            return true;
        }
        chosen.pop();
    }
    pay(tail, owed, chosen)
}
