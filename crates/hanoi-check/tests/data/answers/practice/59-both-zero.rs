// expect: fail at 10: goes below 0 at an edge
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut memo = HashMap::new();
    walk(east, south, &mut memo)
}

fn walk(east: u32, south: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if east == 0 && south == 0 {
        return 1;
    }
    if memo.contains_key(&(east, south)) {
        return memo[&(east, south)];
    }
    let count = walk(east - 1, south, memo) + walk(east, south - 1, memo);
    memo.insert((east, south), count);
    count
}
