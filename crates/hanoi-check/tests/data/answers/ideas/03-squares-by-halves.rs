// expect: pass
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    if n <= 1 {
        return u64::from(n);
    }
    let low = n / 2;
    let half = count_moves(low);
    let even = half * (half + 2);
    if n % 2 == 0 { even } else { even * 2 + 1 }
}
