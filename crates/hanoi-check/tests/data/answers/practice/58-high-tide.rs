// expect: fail at 12: the loop leaves out the stride of three
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps == 0 {
        return 1;
    }
    if let Some(known) = memo.get(&steps) {
        return *known;
    }
    let mut ways = 0;
    for stride in 1..3 {
        if stride <= steps {
            ways += ways_up(steps - stride, memo);
        }
    }
    memo.insert(steps, ways);
    ways
}
