// expect: fail at 7, 10: 0 disks have no base case, and the move of the largest disk is doubled along with the rest
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    match n {
        1 => 1,
        _ => {
            let rest = count_moves(n - 1);
            2 * (rest + 1)
        }
    }
}
