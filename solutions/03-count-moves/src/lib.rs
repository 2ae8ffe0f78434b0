//! Solution 03: a function that calls itself.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    } else {
        // The smaller tower moves twice, but one call is enough to learn what that costs.
        let smaller = count_moves(n - 1);
        smaller + 1 + smaller
    }
}
