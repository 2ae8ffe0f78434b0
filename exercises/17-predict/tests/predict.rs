//! Checks the four predictions, and then runs the given functions, so that they can be walked through.

use ex17::{echo, hops, ruler, tally};
use ex17::{echo_3_prints, hops_5_returns, ruler_3_prints, tally_4_returns};
use hanoi_check::tutor::{self, Exam};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn predictions_are_what_the_functions_do() {
    tutor::examine(|exam| {
        // As formulas, so that they give little away.
        let echoed: Vec<u32> = (1..=3).rev().chain(1..=3).collect();
        let marks: Vec<u32> = (1..8_u32).map(|place| place.trailing_zeros() + 1).collect();
        let total = 4 * 10 + 1;
        let hop_count = 8_u32.ilog2() + (8 - 5_u32).count_ones();

        check(exam, "echo_3_prints()", echo_3_prints, echoed)?;
        check(exam, "ruler_3_prints()", ruler_3_prints, marks)?;
        check(exam, "tally_4_returns()", tally_4_returns, total)?;
        check(exam, "hops_5_returns()", hops_5_returns, hop_count)?;

        exam.check_value(2, "ruler(2)", || ruler(2), ())?;
        exam.check_value(3, "echo(3)", || echo(3), ())?;
        exam.check_value(4, "tally(4)", || tally(4), total)?;
        exam.check_value(5, "hops(5)", || hops(5), hop_count)
    });
}

fn check<T: PartialEq>(
    exam: &mut Exam,
    shown: &str,
    predict: fn() -> T,
    right: T,
) -> Result<(), Report> {
    let judge = |prediction: T| {
        if prediction == right {
            return Ok(());
        }
        Err(Report::new(Mistake::WrongValue, format!("the prediction in `{shown}` is wrong"))
            .ask("Draw a box for each call. Where does each one wait, and what does it do then?"))
    };
    // Each of the four functions calls itself, so a prediction that runs one is over this limit.
    let outcome = exam.limit_calls(1, |exam| exam.check(0, shown, predict, judge));
    outcome.map_err(|report| match report.mistake() {
        Mistake::TooSlow => Report::new(
            Mistake::NotStarted,
            format!("`{shown}` runs the code, and predicts nothing"),
        )
        .ask("What will it give? Work that out on paper, and write down the value itself."),
        _ => report,
    })
}
