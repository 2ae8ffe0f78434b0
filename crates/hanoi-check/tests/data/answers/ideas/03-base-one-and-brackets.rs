// expect: fail at 7, 9, 10: there is no base case for 0, and the middle move is doubled with the rest
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    match n {
        1 => 1,
        _ => {
            let one_less = count_moves(n - 1);
            2 * (one_less + 1)
        }
    }
}
