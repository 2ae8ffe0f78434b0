// expect: fail at 10, 16, 17: when the largest disk is on the goal it returns no moves, though the smaller disks may be elsewhere
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    let count = pegs.len();
    if count > 0 && pegs[count - 1] != goal {
        let start = pegs[count - 1];
        let free = 6 - start - goal;
        moves.extend(gather(&pegs[..count - 1], free));
        moves.push((start, goal));
        moves.extend(gather(&vec![free; count - 1], goal));
    }
    moves
}
