// an-option-has-to-be-opened: `get` gives an Option, which is returned as if it were the number itself.
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps == 0 {
        return 1;
    }
    if memo.contains_key(&steps) {
        return memo.get(&steps);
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
