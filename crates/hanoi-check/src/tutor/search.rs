//! The length of a shortest solution, by a breadth-first search that knows nothing of recursion.

use std::collections::{HashSet, VecDeque};

use super::Rules;

/// Returns `None` if the rules allow no solution.
pub(super) fn fewest_moves(rules: &Rules) -> Option<usize> {
    // A position is the peg of each disk, smallest first, so the first disk on a peg is its top.
    let mut seen: HashSet<Vec<u8>> = HashSet::from([rules.start.clone()]);
    let mut queue = VecDeque::from([(rules.start.clone(), 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        if position.iter().all(|&peg| peg == rules.goal) {
            return Some(moves);
        }
        for (disk, &from) in position.iter().enumerate() {
            let is_free = |peg: u8| !position[..disk].contains(&peg);
            for to in 1..=rules.pegs {
                if is_free(from) && is_free(to) && (rules.allows)(from, to) {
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

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn from_no_disks_to_six(rules: impl Fn(u32) -> Rules) -> Vec<usize> {
        (0..=6).map(|disks| fewest_moves(&rules(disks)).unwrap()).collect()
    }

    #[test]
    fn search_finds_the_published_figures() {
        let adjacent = |n: u32| Rules::tower(n, 1, 3).only("", |a, b| a.abs_diff(b) == 1);
        let clockwise = |n: u32, to: u8| Rules::tower(n, 1, to).only("", |a, b| b == a % 3 + 1);
        let four_pegs = |n: u32| Rules::tower(n, 1, 2).with_four_pegs();

        // OEIS A000225, A024023, A005665, A005666 and A007664.
        assert_eq!(from_no_disks_to_six(|n| Rules::tower(n, 1, 3)), [0, 1, 3, 7, 15, 31, 63]);
        assert_eq!(from_no_disks_to_six(adjacent), [0, 2, 8, 26, 80, 242, 728]);
        assert_eq!(from_no_disks_to_six(|n| clockwise(n, 2)), [0, 1, 5, 15, 43, 119, 327]);
        assert_eq!(from_no_disks_to_six(|n| clockwise(n, 3)), [0, 2, 7, 21, 59, 163, 447]);
        assert_eq!(from_no_disks_to_six(four_pegs), [0, 1, 3, 5, 9, 13, 17]);
    }

    #[test]
    fn distances_from_all_positions_of_four_disks_sum_to_oeis_a060589() {
        let position = |code: u8| [1, 3, 9, 27].map(|place| code / place % 3 + 1);
        let distance = |code: u8| fewest_moves(&Rules::position(&position(code), 3)).unwrap();
        assert_eq!((0..81).map(distance).sum::<usize>(), 810);
    }
}
