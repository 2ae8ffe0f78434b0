// a-key-is-lent-to-look-it-up: `contains_key` wants a reference to the key.
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps < 2 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    if memo.contains_key(steps) {
        return memo[&steps];
    }
    let ways = ways_up(steps - 1, memo) + ways_up(steps - 2, memo) + ways_up(steps - 3, memo);
    memo.insert(steps, ways);
    ways
}
