//! Tries 1 to 8 disks in both directions, and then none.

use ex14::end_to_end;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam, Rules};

hanoi_check::cap_memory!();

/// OEIS A024023.
const FEWEST: [usize; 9] = [0, 2, 8, 26, 80, 242, 728, 2186, 6560];

#[test]
fn tower_crosses_without_skipping_the_middle_peg() {
    tutor::examine(|exam| {
        for n in 1..=8 {
            check(exam, n, 1, 3)?;
            check(exam, n, 3, 1)?;
        }
        exam.check_no_disks("end_to_end(0, 1, 3)", || end_to_end(0, 1, 3), Vec::new())?;
        exam.check_no_disks("end_to_end(0, 3, 1)", || end_to_end(0, 3, 1), Vec::new())
    });
}

fn check(exam: &mut Exam, n: u32, fr: u8, to: u8) -> Result<(), Report> {
    let rules = Rules::tower(n, fr, to)
        .only("a disk may only move to the next peg", |a, b| a.abs_diff(b) == 1)
        .fewest(FEWEST[n as usize]);
    let shown = format!("end_to_end({n}, {fr}, {to})");
    let outcome = exam.check_rules(shown, || end_to_end(n, fr, to), &rules);
    exam.or_smaller_call(outcome, |exam, call| {
        let fewer = call.of("end_to_end")?.argument(0).filter(|&fewer| fewer < n)?;
        let (fr, to) = (call.argument(1)?, call.argument(2)?);
        matches!((fr, to), (1, 3) | (3, 1)).then(|| check(exam, fewer, fr, to))
    })
}
