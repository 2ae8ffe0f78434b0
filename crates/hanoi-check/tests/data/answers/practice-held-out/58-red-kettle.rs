// expect: fail at 5, 8, 13, 14: tests an unsigned number for below zero; zero steps gives 0
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps < 0 {
        return 0;
    } else if steps == 0 {
        return 0;
    } else if memo.contains_key(&steps) {
        return memo[&steps];
    }
    let mut count = ways_up(steps - 1, memo);
    count += ways_up(steps - 2, memo);
    count += ways_up(steps - 3, memo);
    memo.insert(steps, count);
    return count;
}
