// expect: fail at 10, 16: stops only when both are 0, so one of them goes below zero
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut memo = HashMap::new();
    count(east, south, &mut memo)
}

fn count(east: u32, south: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if east == 0 && south == 0 {
        return 1;
    }
    if memo.contains_key(&(east, south)) {
        return memo[&(east, south)];
    }
    let total = count(east - 1, south, memo) + count(east, south - 1, memo);
    memo.insert((east, south), total);
    total
}
