// expect: fail at 10, 11, 12: each call gets a copy of the memo, so there are too many calls
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    match steps {
        0 | 1 => 1,
        2 => 2,
        _ => {
            if !memo.contains_key(&steps) {
                let a = ways_up(steps - 1, &mut memo.clone());
                let b = ways_up(steps - 2, &mut memo.clone());
                let c = ways_up(steps - 3, &mut memo.clone());
                memo.insert(steps, a + b + c);
            }
            memo[&steps]
        }
    }
}
