// expect: pass
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if !memo.contains_key(&steps) {
        let below = steps.saturating_sub(3)..steps;
        let sum: u64 = below.map(|from| ways_up(from, memo)).sum();
        memo.insert(steps, sum.max(1));
    }
    memo[&steps]
}
