//! Solution 59: Routes across town.

use std::collections::HashMap;

/// Returns how many routes go `east` blocks east and `south` blocks south, in any order.
pub fn routes(east: u32, south: u32) -> u64 {
    count(east, south, &mut HashMap::new())
}

/// Like `routes`, with a `memo` that all the calls share.
fn count(east: u32, south: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if east == 0 || south == 0 {
        return 1;
    }
    if memo.contains_key(&(east, south)) {
        return memo[&(east, south)];
    }
    let found = count(east - 1, south, memo) + count(east, south - 1, memo);
    memo.insert((east, south), found);
    found
}
