//! Tries every move of 1 to 5 disks, and some moves of every size up to 64.

use ex12::kth_move;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam, PEG_ORDERS, Rules};
use hanoi_towers::{Peg, Puzzle};
use hanoi_viz::Step;

hanoi_check::cap_memory!();

#[test]
fn any_move_is_found_without_the_ones_before_it() {
    tutor::examine(|exam| {
        exam.ask_at_limit("Does your code make all the moves before move k? Which can it skip?");
        for n in 1..=5 {
            for pegs in PEG_ORDERS {
                for k in 1..2_u64.pow(n) {
                    check(exam, n, k, pegs)?;
                }
            }
        }
        let mut random = tutor::seeded();
        for (n, &pegs) in (6..=64).zip(PEG_ORDERS.iter().cycle()) {
            let last = u64::MAX >> (64 - n);
            let [early, late] = [random.u64(1..=last / 2), random.u64(last / 2..=last)];
            for k in [1, early, last / 2, last / 2 + 1, last / 2 + 2, late, last] {
                check(exam, n, k, pegs)?;
            }
        }
        Ok(())
    });
}

fn check(exam: &mut Exam, n: u32, k: u64, [fr, to, h]: [u8; 3]) -> Result<(), Report> {
    let peg = |number: u8| Peg::from_number(number).expect("the pegs are 1, 2 and 3");
    let puzzle = Puzzle::new(n, peg(fr), peg(to)).expect("the pegs differ");
    let right = Step::at(puzzle, k).and_then(|step| step.last_move()).expect("there is a move k");
    let right = (right.from.number(), right.to.number());

    let before = Step::at(puzzle, k - 1).expect("move 0 is the start");
    let pegs: Vec<u8> = before.position().pegs().into_iter().map(Peg::number).collect();
    exam.on_towers(&Rules::position(&pegs, to));

    let shown = format!("kth_move({n}, {k}, {fr}, {to}, {h})");
    exam.check_value(n, shown, || kth_move(n, k, fr, to, h), right)
}
