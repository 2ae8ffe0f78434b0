//! The shortest way from any position to one whole tower.

use hanoi_towers::{Move, Peg, Position};

/// Returns the fewest moves that bring every disk from `position` to `goal`.
///
/// With more than 64 disks that may be too many to count, and it is then `u64::MAX`.
pub fn moves_left(position: &Position, goal: Peg) -> u64 {
    let mut moves: u64 = 0;
    for (smaller_disks, _) in due_moves(position, goal) {
        // A misplaced disk moves once. Then the whole tower of smaller ones follows it.
        moves = moves.saturating_add(2_u64.saturating_pow(smaller_disks as u32));
    }
    moves
}

/// Returns the first of those moves, or `None` if the disks are there already.
pub fn next_move(position: &Position, goal: Peg) -> Option<Move> {
    due_moves(position, goal).pop().map(|(_, step)| step)
}

/// Returns, largest first, each disk that is not where the larger ones need it: how many disks are
/// smaller, and the move that it has to make.
fn due_moves(position: &Position, goal: Peg) -> Vec<(usize, Move)> {
    let mut due = Vec::new();
    let mut to = goal;
    for (smaller_disks, from) in position.pegs().into_iter().enumerate().rev() {
        if from != to {
            due.push((smaller_disks, Move { from, to }));
            // For that move, all the smaller disks must be out of the way.
            to = from.third(to);
        }
    }
    due
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use pretty_assertions::assert_eq;

    use super::*;

    /// Returns how far each position is from the goal, by a breadth-first search outwards from it.
    fn distances(disks: usize, goal: Peg) -> HashMap<Position, u64> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([(Position::from_pegs(&vec![goal; disks]), 0)]);
        while let Some((position, distance)) = queue.pop_front() {
            if distances.contains_key(&position) {
                continue;
            }
            for step in Peg::ALL.map(|from| Peg::ALL.map(|to| Move { from, to })).concat() {
                let mut next = position.clone();
                if next.apply(step).is_ok() {
                    queue.push_back((next, distance + 1));
                }
            }
            distances.insert(position, distance);
        }
        distances
    }

    #[test]
    fn counts_and_hints_agree_with_a_breadth_first_search() {
        // OEIS A060589: the distances of all positions, summed.
        for (disks, sum) in [0, 2, 18, 126, 810, 5022, 30618].into_iter().enumerate() {
            for goal in Peg::ALL {
                let distances = distances(disks, goal);
                assert_eq!(distances.values().sum::<u64>(), sum);
                for (position, &distance) in &distances {
                    assert_eq!(moves_left(position, goal), distance);
                    let after_hint = next_move(position, goal).map(|hint| {
                        let mut next = position.clone();
                        next.apply(hint).unwrap();
                        distances[&next]
                    });
                    assert_eq!(after_hint, distance.checked_sub(1));
                }
            }
        }
    }

    #[test]
    fn count_reaches_the_largest_u64_at_64_disks_and_stays_there() {
        for disks in [64, 70] {
            let tower = Position::from_pegs(&vec![Peg::Left; disks]);
            assert_eq!(moves_left(&tower, Peg::Right), u64::MAX);
        }
    }
}
