//! Tries the count and then the moves, for 1 to 16 disks and for 64, and then for none.

use ex16::{fewest_moves, four_pegs};
use hanoi_check::tutor::{self, Exam, Rules};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

/// OEIS A007664, from one disk.
const FEWEST: [usize; 16] = [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161];

/// From UVa problem 10254.
const FEWEST_FOR_64: usize = 18433;

#[test]
fn four_pegs_take_the_fewest_moves_up_to_64_disks() {
    tutor::examine(|exam| {
        exam.ask_at_limit(
            "How often does your code work out the answer for the same number of disks? Where \
             could it keep that answer?",
        );
        let sizes = || (1..).zip(FEWEST).chain([(64, FEWEST_FOR_64)]);
        sizes().try_for_each(|(n, fewest)| check_count(exam, n, fewest))?;
        exam.check_no_disks("fewest_moves(0)", || fewest_moves(0), 0)?;

        for (n, fewest) in sizes() {
            check_moves(exam, n, [1, 4, 2, 3], fewest)?;
            check_moves(exam, n, [3, 1, 4, 2], fewest)?;
        }
        exam.check_no_disks("four_pegs(0, 1, 4, 2, 3)", || four_pegs(0, 1, 4, 2, 3), Vec::new())
    });
}

fn check_count(exam: &mut Exam, n: u32, fewest: usize) -> Result<(), Report> {
    let count = match exam.call(format!("fewest_moves({n})"), || fewest_moves(n)) {
        Err(panic) if n == 64 => {
            return Err(panic
                .ask("Does every list have a place for 64, and does every cost fit in a `u64`?"));
        }
        outcome => outcome?,
    };
    if count == fewest as u64 {
        return Ok(());
    }
    let question = match count {
        _ if n == 1 => "How many moves does one disk take? Is there any split to try?",
        _ if count > fewest as u64 => "No fixed split is best for all sizes. Do you try every one?",
        0 => "What does your smallest cost so far start as? Can any real cost beat that?",
        _ => "How often do the parked disks move? How many pegs are left for the others?",
    };
    let headline = format!("it returns {count}, and not {fewest}");
    Err(Report::new(Mistake::WrongValue, headline).ask(question))
}

fn check_moves(exam: &mut Exam, n: u32, pegs: [u8; 4], fewest: usize) -> Result<(), Report> {
    let [fr, to, h1, h2] = pegs;
    let shown = format!("four_pegs({n}, {fr}, {to}, {h1}, {h2})");
    let moves = exam.call(shown, || four_pegs(n, fr, to, h1, h2))?;
    let verdict = Rules::tower(n, fr, to).with_four_pegs().fewest(fewest).judge(&moves);
    verdict.map_err(|report| match report.mistake() {
        Mistake::TooLong => report.ask("Do you park as many disks as gave the smallest count?"),
        _ => report.ask(
            "On which peg are the smallest disks parked? Do the larger ones stay off it, and do \
             the parked ones come home from there?",
        ),
    })
}
