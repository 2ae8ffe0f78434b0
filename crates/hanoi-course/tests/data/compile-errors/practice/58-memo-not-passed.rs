// a-call-gives-every-argument: The recursive calls do not pass on the memo.
use std::collections::HashMap;

pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps <= 1 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    ways_up(steps - 1) + ways_up(steps - 2) + ways_up(steps - 3)
}
