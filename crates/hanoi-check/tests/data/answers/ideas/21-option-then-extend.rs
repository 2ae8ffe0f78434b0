// expect: pass
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    find(coins, amount).map(|way| chosen.extend(way)).is_some()
}

fn find(coins: &[u32], amount: u32) -> Option<Vec<u32>> {
    if amount == 0 {
        return Some(Vec::new());
    }
    (0..coins.len()).find_map(|i| {
        let mut way = find(&coins[..i], amount.checked_sub(coins[i])?)?;
        way.push(coins[i]);
        Some(way)
    })
}
