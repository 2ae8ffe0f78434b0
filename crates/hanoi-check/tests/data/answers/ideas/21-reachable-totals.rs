// expect: error[no-recursion]
//! Exercise 21: backtracking. The task is in `README.md`.

use std::collections::BTreeMap;

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let mut ways: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    ways.insert(0, Vec::new());
    for &coin in coins {
        for (total, mut used) in ways.clone() {
            if coin <= amount - total {
                used.push(coin);
                ways.entry(total + coin).or_insert(used);
            }
        }
    }
    match ways.get(&amount) {
        Some(used) => {
            chosen.extend(used);
            true
        }
        None => false,
    }
}
