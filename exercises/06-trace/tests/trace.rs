//! Tries 1 to 7 disks, and the pegs in every order.

use ex06::trace;
use hanoi_check::tutor::{self, PEG_ORDERS};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn trace_shows_every_call_move_and_return() {
    tutor::examine(|exam| {
        for n in 1..=7 {
            for [fr, to, h] in PEG_ORDERS {
                let shown = format!("trace({n}, {fr}, {to}, {h}, 0)");
                let text = exam.call(shown, || trace(n, fr, to, h, 0))?;
                let right = expected(n, [fr, to, h]);
                if text != right {
                    return Err(explain(n, &text, &right).diff(&text, &right));
                }
            }
        }
        Ok(())
    });
}

/// Builds the trace from the outside in: each round replaces every `Err`, which is a call that has
/// not been traced yet, by its lines.
fn expected(disks: u32, pegs: [u8; 3]) -> String {
    let mut parts: Vec<Result<String, [u8; 3]>> = vec![Err(pegs)];
    for (depth, n) in (1..=disks).rev().enumerate() {
        let line = |text: String| Ok(format!("{}{text}\n", "  ".repeat(depth)));
        let expand = |part: Result<String, [u8; 3]>| match part {
            Ok(done) => vec![Ok(done)],
            Err([a, b, c]) => vec![
                line(format!("call hanoi({n}, {a}, {b}, {c})")),
                Err([a, c, b]),
                line(format!("  {a} --> {b}")),
                Err([c, b, a]),
                line("return".to_string()),
            ],
        };
        parts = parts.into_iter().flat_map(expand).collect();
    }
    parts.into_iter().flatten().collect()
}

fn explain(n: u32, text: &str, right: &str) -> Report {
    let [yours, right] = [text, right].map(|it| it.lines().map(str::trim).collect::<Vec<&str>>());
    let count = |lines: &[&str], part: &str| lines.iter().filter(|it| it.contains(part)).count();
    let is_short_of = |part: &str| count(&yours, part) < count(&right, part);
    let same = yours.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let both_have = |part: &str| {
        [&yours, &right].iter().all(|it| it.get(same).is_some_and(|line| line.contains(part)))
    };

    let (mistake, headline, question) = if yours == right {
        let question =
            "How deep is each call, and each move inside it? Does every line end in `\\n`?";
        (Mistake::Format, "the lines are right, but the space around them is not", question)
    } else if n == 1 && count(&yours, "call") > 1 {
        (Mistake::BaseCase, "one disk makes further calls", "Does one disk need any help?")
    } else if yours.len() < right.len() && ["call", "-->", "return"].into_iter().any(is_short_of) {
        let question = "Every call has three lines of its own, the one for one disk too. Does each of \
                        them, and the text of each smaller call, get into the result?";
        (Mistake::MissingStep, "some lines are missing", question)
    } else if right.iter().all(|line| count(&yours, line) == count(&right, line)) {
        let question = "A call waits while a smaller one runs, and then goes on where it stopped. \
                        What has it done by then, and what not yet?";
        (Mistake::StepOrder, "the lines are right, but their order is not", question)
    } else if n > 1 && both_have("call") && same < right.len() / 2 {
        let question = "Where must the smaller disks go before the largest can move?";
        (Mistake::FirstCall, "the first smaller call has wrong arguments", question)
    } else if n > 1 && both_have("call") {
        let question = "Where are the smaller disks after the largest has moved?";
        (Mistake::SecondCall, "the second smaller call has wrong arguments", question)
    } else {
        (Mistake::Format, "a line is not as the task asks", "Which letters differ?")
    };
    Report::new(mistake, headline).ask(question)
}
