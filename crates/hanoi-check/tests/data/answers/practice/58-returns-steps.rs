// expect: fail at 8, 9: 0 steps gives 0
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    if steps <= 2 {
        return steps as u64;
    }
    let ways = ways_up(steps - 1, memo) + ways_up(steps - 2, memo) + ways_up(steps - 3, memo);
    memo.insert(steps, ways);
    ways
}
