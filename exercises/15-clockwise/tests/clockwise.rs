//! Tries both functions for 1 to 7 disks from every peg, and then for none.

use ex15::{one_on, two_on};
use hanoi_check::tutor::{self, Rules};

hanoi_check::cap_memory!();

/// OEIS A005665 and A005666, from one disk.
const FEWEST: [(usize, usize); 7] =
    [(1, 2), (5, 7), (15, 21), (43, 59), (119, 163), (327, 447), (895, 1223)];

#[test]
fn towers_go_one_peg_on_and_two_pegs_on_clockwise() {
    tutor::examine(|exam| {
        for (n, (one_peg, two_pegs)) in (1..).zip(FEWEST) {
            for [fr, near, far] in [[1, 2, 3], [2, 3, 1], [3, 1, 2]] {
                let rules = clockwise(n, fr, near).fewest(one_peg);
                exam.check_rules(format!("one_on({n}, {fr})"), || one_on(n, fr), &rules)?;
                let rules = clockwise(n, fr, far).fewest(two_pegs);
                exam.check_rules(format!("two_on({n}, {fr})"), || two_on(n, fr), &rules)?;
            }
        }
        exam.check_no_disks("one_on(0, 1)", || one_on(0, 1), Vec::new())?;
        exam.check_no_disks("two_on(0, 1)", || two_on(0, 1), Vec::new())
    });
}

fn clockwise(n: u32, fr: u8, to: u8) -> Rules {
    Rules::tower(n, fr, to).only("a disk may only move one peg clockwise", |a, b| b == a % 3 + 1)
}
