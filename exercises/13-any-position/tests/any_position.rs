//! Tries every position of 1 to 4 disks and seeded ones of up to 7, against a breadth-first search.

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
        let mut random = tutor::seeded();
        for n in [5, 5, 5, 5, 5, 5, 6, 6, 6, 7] {
            let pegs: Vec<u8> = (0..n).map(|_| random.u8(1..=3)).collect();
            check(exam, &pegs, random.u8(1..=3))?;
        }
        exam.check_no_disks("gather(&[], 3)", || gather(&[], 3), Vec::new())
    });
}

fn check(exam: &mut Exam, pegs: &[u8], goal: u8) -> Result<(), Report> {
    let shown = format!("gather(&{pegs:?}, {goal})");
    let outcome = exam.check_rules(shown, || gather(pegs, goal), &Rules::position(pegs, goal));
    exam.or_smaller_call(outcome, |exam, call| {
        let smaller: Vec<u8> = call.of("gather")?.argument(0)?;
        let goal = call.argument(1)?;
        let are_pegs = smaller.iter().chain([&goal]).all(|peg| (1..=3).contains(peg));
        (are_pegs && smaller.len() < pegs.len()).then(|| check(exam, &smaller, goal))
    })
}
