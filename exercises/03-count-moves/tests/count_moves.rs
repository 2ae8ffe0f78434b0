//! Tries every number of disks from 1 to 64, and then none.

use ex03::count_moves;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam};

hanoi_check::cap_memory!();

#[test]
fn count_is_right_from_no_disks_to_64() {
    tutor::examine(|exam| {
        exam.require_recursion("count_moves")?;
        for n in 1..=64 {
            check(exam, n)?;
        }
        exam.check_no_disks("count_moves(0)", || count_moves(0), 0)
    });
}

fn check(exam: &mut Exam, n: u32) -> Result<(), Report> {
    // OEIS A000225. In binary, it is `n` ones.
    let right = u64::MAX.checked_shr(64 - n).unwrap_or(0);
    let outcome = exam.check_value(n, format!("count_moves({n})"), || count_moves(n), right);
    exam.or_smaller_call(outcome, |exam, call| {
        let smaller = call.of("count_moves")?.argument(0)?;
        (smaller < n).then(|| check(exam, smaller))
    })
}
