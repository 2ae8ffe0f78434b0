// expect: error[no-recursion]
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    assert!(at_most(n, 64));
    ((1u128 << n) - 1) as u64
}

fn at_most(a: u32, b: u32) -> bool {
    a == 0 || (b > 0 && at_most(a - 1, b - 1))
}
