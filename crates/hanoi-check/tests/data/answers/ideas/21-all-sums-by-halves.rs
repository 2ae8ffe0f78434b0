// expect: pass
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    match sums(coins, amount).remove(&amount) {
        Some(mut way) => {
            chosen.append(&mut way);
            true
        }
        None => false,
    }
}

fn sums(coins: &[u32], limit: u32) -> std::collections::BTreeMap<u32, Vec<u32>> {
    let mut found = std::collections::BTreeMap::from([(0, vec![])]);
    match coins {
        [] => {}
        [coin] => {
            found.entry(*coin).or_insert(vec![*coin]);
        }
        _ => {
            let (front, back) = coins.split_at(coins.len() / 2);
            let others = sums(back, limit);
            for (a, x) in sums(front, limit) {
                for (b, y) in &others {
                    if let Some(total) = a.checked_add(*b).filter(|&t| t <= limit) {
                        found.entry(total).or_insert_with(|| [&x[..], &y[..]].concat());
                    }
                }
            }
        }
    }
    found
}
