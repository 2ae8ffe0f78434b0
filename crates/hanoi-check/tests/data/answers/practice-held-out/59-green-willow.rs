// expect: fail at 5, 12: each call makes a memo of its own, so there are too many calls
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    let mut seen: HashMap<(u32, u32), u64> = HashMap::new();
    if east == 0 || south == 0 {
        return 1;
    }
    if seen.contains_key(&(east, south)) {
        return seen[&(east, south)];
    }
    let answer = routes(east - 1, south) + routes(east, south - 1);
    seen.insert((east, south), answer);
    return answer;
}
