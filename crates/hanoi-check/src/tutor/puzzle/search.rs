//! The length of a shortest solution, by a breadth-first search that knows nothing of recursion.

use std::collections::{HashSet, VecDeque};

/// Returns `None` if the rules allow no solution.
pub(super) fn fewest_moves(
    start: &[u8],
    goal: u8,
    pegs: u8,
    allows: fn(u8, u8) -> bool,
) -> Option<usize> {
    // A position is the peg of each disk, smallest first, so the first disk on a peg is its top.
    let mut seen: HashSet<Vec<u8>> = HashSet::from([start.to_vec()]);
    let mut queue = VecDeque::from([(start.to_vec(), 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        if position.iter().all(|&peg| peg == goal) {
            return Some(moves);
        }
        for (disk, &from) in position.iter().enumerate() {
            let is_free = |peg: u8| !position[..disk].contains(&peg);
            for to in 1..=pegs {
                if is_free(from) && is_free(to) && allows(from, to) {
                    let mut next = position.clone();
                    next[disk] = to;
                    if seen.insert(next.clone()) {
                        queue.push_back((next, moves + 1));
                    }
                }
            }
        }
    }
    None
}
