// expect: fail at 17: the second call is given the old positions, though the smaller disks are now all on the third peg
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let Some((&big, small)) = pegs.split_last() else {
        return vec![];
    };
    if big == goal {
        return gather(small, goal);
    }
    let spare = 6 - big - goal;
    let mut path = gather(small, spare);
    path.push((big, goal));
    path.extend(gather(small, goal));
    path
}
