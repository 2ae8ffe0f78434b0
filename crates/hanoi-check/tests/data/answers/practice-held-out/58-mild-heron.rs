// expect: fail at 16, 17: looks in the memo but never stores an answer, so there are too many calls
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    if steps == 0 {
        return 1;
    }
    let mut ways = 0;
    for stride in 1..=3 {
        if stride <= steps {
            ways += ways_up(steps - stride, memo);
        }
    }
    ways
}
