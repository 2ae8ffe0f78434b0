// a-reference-is-not-the-number: `get` finds a reference to the number, which needs `*` to be returned.
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps < 2 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    if let Some(known) = memo.get(&steps) {
        return known;
    }
    let ways = ways_up(steps - 1, memo) + ways_up(steps - 2, memo) + ways_up(steps - 3, memo);
    memo.insert(steps, ways);
    ways
}
