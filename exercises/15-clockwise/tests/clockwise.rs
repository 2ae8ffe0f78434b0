//! Tries both functions for 1 to 7 disks from every peg, and then for none.

use ex15::{one_on, two_on};
use hanoi_check::tutor::{self, Rules};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

/// OEIS A005665 and A005666, from one disk.
const FEWEST: [(usize, usize); 7] =
    [(1, 2), (5, 7), (15, 21), (43, 59), (119, 163), (327, 447), (895, 1223)];

#[test]
fn towers_go_one_peg_on_and_two_pegs_on_clockwise() {
    tutor::examine(|exam| {
        for (n, (one_peg, two_pegs)) in (1..).zip(FEWEST) {
            for [fr, near, far] in [[1, 2, 3], [2, 3, 1], [3, 1, 2]] {
                let moves = exam.call(format!("one_on({n}, {fr})"), || one_on(n, fr))?;
                judge(Rules::tower(n, fr, near).fewest(one_peg), &moves)?;
                let moves = exam.call(format!("two_on({n}, {fr})"), || two_on(n, fr))?;
                judge(Rules::tower(n, fr, far).fewest(two_pegs), &moves)?;
            }
        }
        exam.check_no_disks("one_on(0, 1)", || one_on(0, 1), Vec::new())?;
        exam.check_no_disks("two_on(0, 1)", || two_on(0, 1), Vec::new())
    });
}

fn judge(rules: Rules, moves: &[(u8, u8)]) -> Result<(), Report> {
    let rules = rules.only("a disk may only move one peg clockwise", |a, b| b == a % 3 + 1);
    rules.judge(moves).map_err(|report| match report.mistake() {
        Mistake::TooLong => report.ask(
            "Going two pegs on is cheaper than going one peg on twice. Must the smaller disks \
             really land on the largest half way?",
        ),
        _ => report.ask(
            "Before each move of the largest disk, where are the others, and where must they be? \
             Is that one peg on from there, or two?",
        ),
    })
}
