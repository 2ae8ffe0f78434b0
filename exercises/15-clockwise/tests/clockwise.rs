//! Tries both functions for 1 to 8 disks from every peg, and then for none.

use ex15::{one_on, two_on};
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam, Rules};

hanoi_check::cap_memory!();

/// One of the two functions.
struct Journey {
    name: &'static str,
    function: fn(u32, u8) -> Vec<(u8, u8)>,
    pegs_on: u8,
    fewest: [usize; 9],
}

/// The counts are OEIS A005665 and A005666.
const JOURNEYS: [Journey; 2] = [
    Journey {
        name: "one_on",
        function: one_on,
        pegs_on: 1,
        fewest: [0, 1, 5, 15, 43, 119, 327, 895, 2447],
    },
    Journey {
        name: "two_on",
        function: two_on,
        pegs_on: 2,
        fewest: [0, 2, 7, 21, 59, 163, 447, 1223, 3343],
    },
];

#[test]
fn towers_go_one_peg_on_and_two_pegs_on_clockwise() {
    tutor::examine(|exam| {
        for n in 1..=8 {
            for fr in 1..=3 {
                JOURNEYS.iter().try_for_each(|journey| check(exam, journey, n, fr))?;
            }
        }
        for fr in 1..=3 {
            exam.check_no_disks(format!("one_on(0, {fr})"), || one_on(0, fr), Vec::new())?;
            exam.check_no_disks(format!("two_on(0, {fr})"), || two_on(0, fr), Vec::new())?;
        }
        Ok(())
    });
}

fn check(exam: &mut Exam, journey: &Journey, n: u32, fr: u8) -> Result<(), Report> {
    let rules = Rules::tower(n, fr, (fr - 1 + journey.pegs_on) % 3 + 1)
        .only("a disk may only move one peg clockwise", |a, b| b == a % 3 + 1)
        .fewest(journey.fewest[n as usize]);
    let shown = format!("{}({n}, {fr})", journey.name);
    let outcome = exam.check_rules(shown, || (journey.function)(n, fr), &rules);
    exam.or_smaller_call(outcome, |exam, call| {
        let journey = JOURNEYS.iter().find(|journey| call.of(journey.name).is_some())?;
        let fewer = call.argument(0).filter(|&fewer| fewer <= n)?;
        let fr = call.argument(1).filter(|fr| (1..=3).contains(fr))?;
        Some(check(exam, journey, fewer, fr))
    })
}
