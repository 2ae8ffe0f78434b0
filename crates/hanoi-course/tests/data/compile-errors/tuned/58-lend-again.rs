// a-reference-is-passed-on-as-it-is: `memo` is already a `&mut`, and must be passed on without another `&mut`.
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps < 2 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    let ways = ways_up(steps - 1, &mut memo) + ways_up(steps - 2, &mut memo) + ways_up(steps - 3, &mut memo);
    memo.insert(steps, ways);
    ways
}
