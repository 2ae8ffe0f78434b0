// expect: fail at 11, 12: looks in the memo after the calls
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps <= 1 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    let ways = ways_up(steps - 1, memo) + ways_up(steps - 2, memo) + ways_up(steps - 3, memo);
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    memo.insert(steps, ways);
    ways
}
