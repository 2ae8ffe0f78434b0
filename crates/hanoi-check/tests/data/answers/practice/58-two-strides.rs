// expect: fail at 14, 15: leaves out the stride of three and never stores
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    if steps <= 1 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    let ways = ways_up(steps - 1, memo) + ways_up(steps - 2, memo);
    ways
}
