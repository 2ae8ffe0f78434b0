// expect: fail at 11, 12, 17, 18: `pegs[0]` is treated as the largest disk, and its move is pushed before the others have left
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    if pegs.is_empty() {
        return Vec::new();
    }
    let here = pegs[0];
    let others = &pegs[1..];
    if here == goal {
        return gather(others, goal);
    }
    let third = 6 - here - goal;
    let mut steps = vec![(here, goal)];
    steps.extend(gather(others, third));
    steps.extend(gather(&vec![third; others.len()], goal));
    steps
}
