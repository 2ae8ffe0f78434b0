// expect: fail at 8: the memo's key is the sum, so different corners share an answer
use std::collections::HashMap;

fn walk(x: u32, y: u32, cache: &mut HashMap<u32, u64>) -> u64 {
    if x == 0 || y == 0 {
        return 1;
    }
    let key = x + y;
    match cache.get(&key) {
        Some(saved) => *saved,
        None => {
            let paths = walk(x - 1, y, cache) + walk(x, y - 1, cache);
            cache.insert(key, paths);
            paths
        }
    }
}

pub fn routes(east: u32, south: u32) -> u64 {
    walk(east, south, &mut HashMap::new())
}
