// expect: fail at 6, 10, 12, 15: gives 0 ways for no steps, and adds 1 for each stride
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps == 0 {
        0
    } else if memo.contains_key(&steps) {
        memo[&steps]
    } else {
        let mut count = 1 + ways_up(steps - 1, memo);
        if steps >= 2 {
            count += 1 + ways_up(steps - 2, memo);
        }
        if steps >= 3 {
            count += 1 + ways_up(steps - 3, memo);
        }
        memo.insert(steps, count);
        count
    }
}
