// expect: fail at 5, 6: the base case for two steps gives 1 instead of 2
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps <= 2 {
        return 1;
    }
    if let Some(known) = memo.get(&steps) {
        return *known;
    }
    let one = ways_up(steps - 1, memo);
    let two = ways_up(steps - 2, memo);
    let three = ways_up(steps - 3, memo);
    memo.insert(steps, one + two + three);
    one + two + three
}
