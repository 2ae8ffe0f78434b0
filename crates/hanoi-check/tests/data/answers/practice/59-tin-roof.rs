// expect: fail at 17: stores the answer under the key of a smaller problem
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    walk(east, south, &mut HashMap::new())
}

fn walk(e: u32, s: u32, seen: &mut HashMap<(u32, u32), u64>) -> u64 {
    if e == 0 || s == 0 {
        return 1;
    }
    match seen.get(&(e, s)) {
        Some(answer) => *answer,
        None => {
            let go_east = walk(e - 1, s, seen);
            let go_south = walk(e, s - 1, seen);
            seen.insert((e - 1, s), go_east + go_south);
            go_east + go_south
        }
    }
}
