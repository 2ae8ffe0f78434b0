// expect: pass
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    fn count(n: u32, then: &dyn Fn(u64) -> u64) -> u64 {
        match n.checked_sub(1) {
            None => then(0),
            Some(fewer) => count(fewer, &|moves| then(moves + 1 + moves)),
        }
    }
    count(n, &|moves| moves)
}
