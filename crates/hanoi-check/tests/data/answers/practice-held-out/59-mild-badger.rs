// expect: fail at 10, 16: the base case needs both to be zero, so one of them goes below zero
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut memo = HashMap::new();
    count(east, south, &mut memo)
}

fn count(e: u32, s: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if e == 0 && s == 0 {
        return 1;
    }
    if memo.contains_key(&(e, s)) {
        return memo[&(e, s)];
    }
    let result = count(e - 1, s, memo) + count(e, s - 1, memo);
    memo.insert((e, s), result);
    result
}
