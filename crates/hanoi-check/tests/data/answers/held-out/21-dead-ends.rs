// expect: pass
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let way = find(coins, amount, &mut std::collections::HashSet::new());
    way.map(|found| chosen.extend(found)).is_some()
}

fn find(coins: &[u32], owed: u32, tried: &mut std::collections::HashSet<(usize, u32)>) -> Option<Vec<u32>> {
    if owed == 0 {
        return Some(Vec::new());
    }
    let (&last, others) = coins.split_last()?;
    if !tried.insert((coins.len(), owed)) {
        return None;
    }
    find(others, owed, tried).or_else(|| {
        let mut way = find(others, owed.checked_sub(last)?, tried)?;
        way.push(last);
        Some(way)
    })
}
