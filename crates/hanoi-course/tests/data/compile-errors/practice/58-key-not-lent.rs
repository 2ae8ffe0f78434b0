// a-key-is-lent-to-look-it-up: The key is looked up without the `&` that the map needs before it.
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps == 0 {
        return 1;
    }
    if memo.contains_key(steps) {
        return memo[steps];
    }
    let mut ways = ways_up(steps - 1, memo);
    if steps >= 2 {
        ways += ways_up(steps - 2, memo);
    }
    if steps >= 3 {
        ways += ways_up(steps - 3, memo);
    }
    memo.insert(steps, ways);
    ways
}
