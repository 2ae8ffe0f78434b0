//! Tries every position of 1 to 4 disks and two larger ones, against a breadth-first search.

use ex13::gather;
use hanoi_check::tutor::{self, Exam, Rules};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn any_position_is_gathered_in_the_fewest_moves() {
    tutor::examine(|exam| {
        for n in 1..=4 {
            for code in 0..3_u32.pow(n) {
                // In base 3, each digit of the code is the peg of one disk.
                let pegs: Vec<u8> = (0..n).map(|it| (code / 3_u32.pow(it) % 3) as u8 + 1).collect();
                [3, 2, 1].into_iter().try_for_each(|goal| check(exam, &pegs, goal))?;
            }
        }
        check(exam, &[2, 3, 3, 1, 2, 1], 3)?;
        check(exam, &[3, 1, 1, 2, 3, 2, 1], 1)?;
        exam.check_no_disks("gather(&[], 3)", || gather(&[], 3), Vec::new())
    });
}

fn check(exam: &mut Exam, pegs: &[u8], goal: u8) -> Result<(), Report> {
    let moves = exam.call(format!("gather(&{pegs:?}, {goal})"), || gather(pegs, goal))?;
    Rules::position(pegs, goal).judge(&moves).map_err(|report| {
        let question = match report.mistake() {
            _ if pegs.last() == Some(&goal) => {
                "The largest disk is home already. What is left to do?"
            }
            Mistake::IllegalMove => {
                "Where must the smaller disks be when the largest moves? And where are they when \
                 your next step starts: still where `pegs` says?"
            }
            Mistake::Unsolved => "Once the largest disk is home, what brings the others there?",
            _ => {
                "How often does the largest disk need to move, and which peg must be clear for it?"
            }
        };
        report.ask(question)
    })
}
