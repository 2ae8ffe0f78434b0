// expect: pass
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    match n {
        0 => 0,
        _ if n % 2 == 1 => 2 * count_moves(n - 1) + 1,
        _ => {
            let half = count_moves(n / 2);
            half * (half + 2)
        }
    }
}
