//! Tries every number of disks from 1 to 64, and then none.

use ex03::count_moves;
use hanoi_check::{Mistake, Report, tutor};

hanoi_check::cap_memory!();

#[test]
fn count_is_right_from_no_disks_to_64() {
    tutor::examine(|exam| {
        exam.ask_at_limit(
            "Does your function call itself twice? Then each disk doubles the time. How can one \
             call's answer be used twice?",
        );
        let mut smaller = 0;
        for n in 1..=64 {
            let count = match exam.call(format!("count_moves({n})"), || count_moves(n)) {
                Err(panic) if n > 30 => return Err(panic.ask(TOO_BIG)),
                outcome => outcome?,
            };
            // OEIS A000225. In binary, it is `n` ones.
            let right = u64::MAX >> (64 - n);
            if count != right {
                return Err(explain(n, count, smaller, right));
            }
            smaller = right;
        }
        exam.check_no_disks("count_moves(0)", || count_moves(0), 0)
    });
}

const TOO_BIG: &str = "The answer fits in a `u64`. Does every number on the way to it?";

fn explain(n: u32, count: u64, smaller: u64, right: u64) -> Report {
    let facts = Report::new(Mistake::WrongValue, format!("it returns {count}, and not {right}"));
    if n > 30 {
        facts.ask(TOO_BIG)
    } else if count == 2 * smaller || (n > 1 && count == smaller + 1) {
        facts.because(Mistake::MissingStep, "one of the steps is not counted").ask(
            "Which three steps move a tower? Does the smaller tower move once or twice, what else \
             moves, and does each of them count?",
        )
    } else if n == 1 {
        facts
            .because(Mistake::BaseCase, "the count is wrong for the smallest tower")
            .ask("How many moves do no disks take? And one disk?")
    } else {
        facts
            .fact(format!("For one disk fewer it rightly returns {smaller}."))
            .ask("What does each of the three steps cost, in terms of that number?")
    }
}
