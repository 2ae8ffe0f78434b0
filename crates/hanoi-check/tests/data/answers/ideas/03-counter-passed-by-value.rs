// expect: fail at 14, 15: the counter is passed by value, so what the smaller call counts is lost
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    let moves = 0;
    tally(n, moves)
}

fn tally(disks: u32, mut moves: u64) -> u64 {
    if disks == 0 {
        return moves;
    }
    tally(disks - 1, moves);
    moves = moves * 2 + 1;
    moves
}
