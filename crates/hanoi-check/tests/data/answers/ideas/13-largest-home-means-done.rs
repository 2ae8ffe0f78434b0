// expect: fail at 9, 10, 16, 17: it stops as soon as the largest disk is home, and the parked tower is given one disk too many
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let n = pegs.len();
    if n == 0 || pegs[n - 1] == goal {
        return Vec::new();
    }
    let from = pegs[n - 1];
    let other = 6 - from - goal;
    let mut moves = gather(&pegs[..n - 1], other);
    moves.push((from, goal));
    let parked = vec![other; n];
    moves.append(&mut gather(&parked, goal));
    moves
}
