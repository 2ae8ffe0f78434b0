// expect: fail at 5, 9, 11, 12: looks into the memo only after the calls, so it saves none
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    let ways = match steps {
        0 => 1,
        1 => 1,
        2 => 2,
        _ => ways_up(steps - 1, memo) + ways_up(steps - 2, memo) + ways_up(steps - 3, memo),
    };
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    memo.insert(steps, ways);
    ways
}
