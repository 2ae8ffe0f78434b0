// expect: fail at 16, 17: looks into the memo but never stores an answer, so too many calls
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
    let one = ways_up(steps - 1, memo);
    let two = ways_up(steps - 2, memo);
    let three = ways_up(steps - 3, memo);
    one + two + three
}
