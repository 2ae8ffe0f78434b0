// expect: fail at 5, 11: each call makes its own empty memo, so too many calls
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut memo: HashMap<(u32, u32), u64> = HashMap::new();
    if east == 0 || south == 0 {
        1
    } else if memo.contains_key(&(east, south)) {
        memo[&(east, south)]
    } else {
        let answer = routes(east - 1, south) + routes(east, south - 1);
        memo.insert((east, south), answer);
        answer
    }
}
