// expect: fail at 11, 12, 19: the first disk is taken for the largest, and the second gathering has one disk too many
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    if pegs.len() == 0 {
        return Vec::new();
    }
    let largest = pegs[0];
    let rest = &pegs[1..];
    if largest == goal {
        return gather(rest, goal);
    }
    let third = 6 - largest - goal;
    let mut result = gather(rest, third);
    result.push((largest, goal));
    result.extend(gather(&vec![third; pegs.len()], goal));
    result
}
