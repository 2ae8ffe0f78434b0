//! Tries 1 to 10 switches.

use ex22::gray;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam};

hanoi_check::cap_memory!();

#[test]
fn one_switch_flips_at_each_step() {
    tutor::examine(|exam| {
        for n in 1..=10 {
            check(exam, n)?;
        }
        exam.require_recursion("gray")
    });
}

fn check(exam: &mut Exam, n: u32) -> Result<(), Report> {
    // OEIS A003188, in binary. The 1 in front keeps the zeros, and is then cut off.
    let word = |step: u32| format!("{:b}", (1 << n) | (step ^ (step / 2))).split_off(1);
    let right: Vec<String> = (0..2_u32.pow(n)).map(word).collect();
    let outcome = exam.check_value(n, format!("gray({n})"), || gray(n), right);
    exam.or_smaller_call(outcome, |exam, call| {
        let fewer = call.of("gray")?.argument(0)?;
        (fewer < n).then(|| check(exam, fewer))
    })
}
