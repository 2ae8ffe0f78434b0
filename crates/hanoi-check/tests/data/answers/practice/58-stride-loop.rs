// expect: pass
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if let Some(known) = memo.get(&steps) {
        return *known;
    }
    let mut ways = 0;
    if steps == 0 {
        ways = 1;
    }
    for stride in 1..=steps.min(3) {
        ways += ways_up(steps - stride, memo);
    }
    memo.insert(steps, ways);
    ways
}
