// expect: fail at 7: the counter is passed by value and the call's result is dropped, so the deeper calls change nothing
//! Exercise 03: a function that calls itself. The task is in `README.md`.

fn tally(disks: u32, mut moves: u64) -> u64 {
    if disks > 0 {
        moves = moves * 2 + 1;
        tally(disks - 1, moves);
    }
    moves
}

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    tally(n, 0)
}
