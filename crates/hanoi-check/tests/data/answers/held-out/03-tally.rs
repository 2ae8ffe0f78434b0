// expect: fail at 7, 8, 11, 13, 14: the tally is passed by value, so the moves that the smaller call counts are lost
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    let moves = 0;
    tally(n, moves);
    moves
}

fn tally(disks: u32, mut moves: u64) {
    if disks > 0 {
        tally(disks - 1, moves);
        moves = moves * 2 + 1;
    }
}
