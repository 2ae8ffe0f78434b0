//! Tries every position of 1 to 4 disks and two larger ones, against a breadth-first search.

use ex13::gather;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam, Rules};

hanoi_check::cap_memory!();

#[test]
fn any_position_is_gathered_in_the_fewest_moves() {
    tutor::examine(|exam| {
        for n in 1..=4 {
            for code in 0..3_u32.pow(n) {
                // In base 3, each digit of the code is the peg of one disk.
                let peg_of = |disk: u32| (code / 3_u32.pow(disk) % 3) as u8 + 1;
                let pegs: Vec<u8> = (0..n).map(peg_of).collect();
                for goal in [3, 2, 1] {
                    check(exam, &pegs, goal)?;
                }
            }
        }
        check(exam, &[2, 3, 3, 1, 2, 1], 3)?;
        check(exam, &[3, 1, 1, 2, 3, 2, 1], 1)?;
        exam.check_no_disks("gather(&[], 3)", || gather(&[], 3), Vec::new())
    });
}

fn check(exam: &mut Exam, pegs: &[u8], goal: u8) -> Result<(), Report> {
    let shown = format!("gather(&{pegs:?}, {goal})");
    exam.check_rules(shown, || gather(pegs, goal), &Rules::position(pegs, goal))
}
