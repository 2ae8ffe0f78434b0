// expect: error[no-recursion]
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let mut ways = std::collections::BTreeMap::from([(0u32, Vec::new())]);
    for &coin in coins {
        for (total, mut way) in ways.clone() {
            if coin <= amount - total {
                way.push(coin);
                ways.entry(total + coin).or_insert(way);
            }
        }
    }
    match ways.get(&amount) {
        Some(way) => {
            chosen.extend(way);
            true
        }
        None => false,
    }
}
