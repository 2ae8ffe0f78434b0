//! A shortest solution, by a breadth-first search that knows nothing of recursion.

use std::collections::{HashMap, VecDeque};

/// Returns `None` if the rules allow no solution.
pub(super) fn shortest(
    start: &[u8],
    goal: u8,
    pegs: u8,
    allows: fn(u8, u8) -> bool,
) -> Option<Vec<(u8, u8)>> {
    // A position is the peg of each disk, smallest first, so the first disk on a peg is its top.
    // Each position is kept with the disk that has moved last, and that move.
    let mut seen: HashMap<Vec<u8>, Option<(usize, u8, u8)>> =
        HashMap::from([(start.to_vec(), None)]);
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(mut position) = queue.pop_front() {
        if position.iter().all(|&peg| peg == goal) {
            let mut moves = Vec::new();
            while let Some((disk, from, to)) = seen[&position] {
                moves.push((from, to));
                position[disk] = from;
            }
            moves.reverse();
            return Some(moves);
        }
        for (disk, &from) in position.iter().enumerate() {
            let is_free = |peg: u8| !position[..disk].contains(&peg);
            for to in 1..=pegs {
                if is_free(from) && is_free(to) && allows(from, to) {
                    let mut next = position.clone();
                    next[disk] = to;
                    if !seen.contains_key(&next) {
                        seen.insert(next.clone(), Some((disk, from, to)));
                        queue.push_back(next);
                    }
                }
            }
        }
    }
    None
}
