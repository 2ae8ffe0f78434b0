// expect: fail at 5, 9, 16, 17, 18, 22: different places share one key in the memo
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut memo: HashMap<u32, u64> = HashMap::new();
    return helper(east, south, &mut memo);
}

fn helper(east: u32, south: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if east == 0 {
        return 1;
    }
    if south == 0 {
        return 1;
    }
    let blocks = east + south;
    if memo.contains_key(&blocks) {
        return memo[&blocks];
    }
    let mut result = helper(east - 1, south, memo);
    result += helper(east, south - 1, memo);
    memo.insert(blocks, result);
    return result;
}
