// a-name-is-not-known: The helper can't see `memo`, which is local to `routes`.
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut memo = HashMap::new();
    count(east, south)
}

fn count(east: u32, south: u32) -> u64 {
    if east == 0 || south == 0 {
        return 1;
    }
    if memo.contains_key(&(east, south)) {
        return memo[&(east, south)];
    }
    let total = count(east - 1, south) + count(east, south - 1);
    memo.insert((east, south), total);
    total
}
