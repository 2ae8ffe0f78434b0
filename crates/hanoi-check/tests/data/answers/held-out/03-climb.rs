// expect: fail at 10: the climb stops one level late, so it counts for one disk too many
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    climb(0, n, 0)
}

fn climb(level: u32, top: u32, count: u64) -> u64 {
    if level > top {
        count
    } else {
        climb(level + 1, top, count * 2 + 1)
    }
}
