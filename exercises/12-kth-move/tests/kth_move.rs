//! Tries every move of 1 to 5 disks, and some moves of every size up to 64.

use ex12::kth_move;
use hanoi_check::tutor::{self, Exam, PEG_ORDERS};
use hanoi_check::{Mistake, Report};
use hanoi_towers::{Peg, Puzzle};
use hanoi_viz::Step;

hanoi_check::cap_memory!();

#[test]
fn any_move_is_found_without_the_ones_before_it() {
    tutor::examine(|exam| {
        exam.ask_at_limit("Does your code make all the moves before move k? Which can it skip?");
        for n in 1..=5 {
            for pegs in PEG_ORDERS {
                (1..1 << n).try_for_each(|k| check(exam, n, k, pegs))?;
            }
        }
        for (n, &pegs) in (6..=64).zip(PEG_ORDERS.iter().cycle()) {
            let last = u64::MAX >> (64 - n);
            for k in [1, last / 7, last / 2, last / 2 + 1, last / 2 + 2, last / 5 * 4, last] {
                check(exam, n, k, pegs)?;
            }
        }
        Ok(())
    });
}

fn check(exam: &mut Exam, n: u32, k: u64, [fr, to, h]: [u8; 3]) -> Result<(), Report> {
    let shown = format!("kth_move({n}, {k}, {fr}, {to}, {h})");
    let yours = exam.call(shown, || kth_move(n, k, fr, to, h)).map_err(|panic| {
        panic.ask(match n {
            1..=5 => {
                "Does your code stop at the largest disk's move? Is each `k` that it passes on \
                      a move that the smaller tower really has?"
            }
            _ => "The number of moves fits in a `u64`. Does every number on the way?",
        })
    })?;

    let peg = |number: u8| Peg::from_number(number).expect("the pegs are 1, 2 and 3");
    let puzzle = Puzzle::new(n, peg(fr), peg(to)).expect("the pegs differ");
    let right = Step::at(puzzle, k).and_then(|step| step.last_move()).expect("there is a move k");
    let right = (right.from.number(), right.to.number());
    if yours == right {
        return Ok(());
    }

    let middle = 1 << (n - 1);
    let (mistake, place, question) = if k < middle {
        let question = "Which smaller problem is being solved then, and between which pegs?";
        (Mistake::FirstCall, "before the largest disk's", question)
    } else if k == middle {
        let question = "How many moves come before the largest disk's? Where does that disk go?";
        (Mistake::MiddleMove, "that is the largest disk's", question)
    } else {
        let question =
            "Between which pegs does the smaller tower go then? Which of *its* moves is this?";
        (Mistake::SecondCall, "after the largest disk's", question)
    };
    let report = Report::new(mistake, format!("it is wrong about a move {place}"));
    Err(report.fact(format!("It returns {yours:?}, and not {right:?}.")).ask(question))
}
