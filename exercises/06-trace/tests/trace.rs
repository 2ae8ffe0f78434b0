//! Tries 1 to 6 disks with the pegs in every order and at other depths, and then 10 disks.

use ex06::trace;
use hanoi_check::tutor::{self, Exam, PEG_ORDERS, Rules};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn trace_shows_every_call_move_and_return() {
    tutor::examine(|exam| {
        exam.require_recursion("trace")?;
        // First the numbers alone, and only then the wording.
        for compare in [same_numbers, same_text] {
            for n in 1..=6 {
                for pegs in PEG_ORDERS {
                    check(exam, n, pegs, 0, compare)?;
                }
                check(exam, n, [1, 3, 2], n as usize, compare)?;
            }
        }
        check(exam, 10, [3, 1, 2], 0, same_numbers)?;
        check(exam, 10, [3, 1, 2], 0, same_text)
    });
}

type Compare = fn(&str, &str) -> Result<(), Report>;

fn check(
    exam: &mut Exam,
    n: u32,
    pegs: [u8; 3],
    depth: usize,
    compare: Compare,
) -> Result<(), Report> {
    let [fr, to, h] = pegs;
    let shown = format!("trace({n}, {fr}, {to}, {h}, {depth})");
    let judge = |text: String| compare(&text, &expected(n, pegs, depth));
    exam.on_towers(&Rules::tower(n, fr, to));
    let outcome = exam.check(n, shown, || trace(n, fr, to, h, depth), judge);
    exam.or_smaller_call(outcome, |exam, call| {
        let call = call.of("trace")?;
        let fewer = call.argument(0).filter(|&fewer| fewer < n)?;
        let pegs = [call.argument(1)?, call.argument(2)?, call.argument(3)?];
        let deeper = call.argument(4).filter(|&deeper| deeper <= depth + 1)?;
        PEG_ORDERS.contains(&pegs).then(|| check(exam, fewer, pegs, deeper, compare))
    })
}

fn same_numbers(yours: &str, right: &str) -> Result<(), Report> {
    let numbers = |text: &str| text.matches(char::is_numeric).collect::<String>();
    if yours.len() < 1_000_000 && numbers(yours) == numbers(right) {
        return Ok(());
    }
    let report = Report::new(Mistake::WrongValue, "the text is not the trace of this call");
    Err(report.diff(yours, right).ask("Which call should write the first line that differs?"))
}

fn same_text(yours: &str, right: &str) -> Result<(), Report> {
    if yours == right {
        return Ok(());
    }
    let report =
        Report::new(Mistake::Format, "the calls and moves are right, but not the text around them");
    Err(report.diff(yours, right).ask("Which words or spaces differ, and which call writes them?"))
}

/// A part of a trace that is being built.
enum Part {
    Line(String),
    /// A call, with these pegs, whose lines are still to be filled in.
    Call([u8; 3]),
}

/// Builds the trace from the outside in: each round fills in the calls of one depth.
fn expected(disks: u32, pegs: [u8; 3], depth: usize) -> String {
    let mut parts = vec![Part::Call(pegs)];
    for n in (1..=disks).rev() {
        let indent = "  ".repeat(depth + (disks - n) as usize);
        let mut filled = Vec::new();
        for part in parts {
            match part {
                Part::Line(_) => filled.push(part),
                Part::Call([a, b, c]) => filled.extend([
                    Part::Line(format!("{indent}call hanoi({n}, {a}, {b}, {c})\n")),
                    Part::Call([a, c, b]),
                    Part::Line(format!("{indent}  {a} --> {b}\n")),
                    Part::Call([c, b, a]),
                    Part::Line(format!("{indent}return\n")),
                ]),
            }
        }
        parts = filled;
    }
    let mut text = String::new();
    for part in parts {
        if let Part::Line(line) = part {
            text += &line;
        }
    }
    text
}
