//! Puts explanations into words: what the code behaves like, and a question about it.

use super::fault::Fault;
use super::fit::Explanation;
use super::program::{Step, Template};
use crate::diagnosis::cause;
use crate::{Mistake, Report};

/// With more rival explanations than this, a list of them is no better than the plain facts.
const MAX_TIES: usize = 3;

/// Adds the causes to the plain facts in `report`, unless there are none or too many.
pub(crate) fn explain(report: Report, found: &[Explanation]) -> Report {
    let places = |faults: &Explanation| faults.iter().map(|fault| fault.mistake()).collect();
    let mut rivals: Vec<Vec<Mistake>> = Vec::new();
    for rival in found.iter().map(places) {
        if !rivals.contains(&rival) {
            rivals.push(rival);
        }
    }
    if rivals.is_empty() || rivals.len() > MAX_TIES {
        return report;
    }

    let mut causes = Vec::new();
    for (rank, rival) in rivals.iter().enumerate() {
        for (index, &mistake) in rival.iter().enumerate() {
            let lead = match (rank, index) {
                (0, 0) => "the program behaves as if",
                (_, 0) => "or else as if",
                _ => "and as if",
            };
            let faults =
                found.iter().filter(|faults| places(faults) == *rival).map(|faults| faults[index]);
            let mut details = faults.map(detail);
            // Say exactly what stands in the place only if nothing else would behave the same.
            let exact = details
                .next()
                .flatten()
                .filter(|first| details.all(|other| other.as_ref() == Some(first)));
            let symptom = exact.unwrap_or_else(|| outline(mistake).to_string());
            causes.push((mistake, format!("{lead} {symptom}")));
        }
    }
    report.with_causes(causes).ask(question(found[0][0]))
}

fn outline(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::WrongGoal => "it took the spare peg for the goal",
        Mistake::BaseCase => "its base case were wrong",
        Mistake::FirstCall => "its first call had wrong arguments",
        Mistake::MiddleMove => "the move between its two calls had wrong pegs",
        Mistake::SecondCall => "its second call had wrong arguments",
        Mistake::MissingStep => "not all of its three steps counted",
        _ => "its three steps came in the wrong order",
    }
}

fn detail(fault: Fault) -> Option<String> {
    Some(match fault {
        Fault::BaseMove(None) => "its base case made no move".to_string(),
        Fault::BaseSize { .. } | Fault::Guards(..) => {
            "its recursion stopped at the wrong size".to_string()
        }
        Fault::CallDisks(step, _) => format!("{} had the wrong number of disks", step_name(step)),
        Fault::Order(order @ [_, _]) => {
            let missing = Template::RIGHT_ORDER.iter().find(|step| !order.contains(step))?;
            format!("{} were missing, or left out of the result", step_name(*missing))
        }
        Fault::Order([one, two, three]) => {
            let [one, two, three] = [one, two, three].map(|step| match step {
                Step::First => "first call",
                Step::Middle => "own move",
                Step::Second => "second call",
            });
            format!("its steps came in the order: {one}, {two}, {three}")
        }
        _ => return None,
    })
}

/// Only here are the calls known to be about pegs, so only here can a question say so.
fn question(fault: Fault) -> &'static str {
    match fault {
        Fault::SwappedGoal => {
            "The two lectures order their pegs differently. Which parameter is the goal here?"
        }
        Fault::BaseMove(_) | Fault::BaseSize { .. } | Fault::Guards(..) => {
            cause::BASE_CASE.question
        }
        Fault::CallDisks(..) => "How many disks lie on top of the largest one?",
        Fault::CallPegs(Step::First, _) => {
            "Before the largest disk can move, where must the smaller ones be? Which peg is the \
             goal of that smaller problem, and which is its spare?"
        }
        Fault::CallPegs(..) => {
            "After the largest disk has moved, where are the smaller ones waiting? Where must they \
             go, and which peg is free to help?"
        }
        Fault::MiddlePegs(_) => cause::MIDDLE_MOVE.question,
        Fault::Order([_, _, _]) => cause::STEP_ORDER.question,
        Fault::Order(_) => cause::MISSING_STEP.question,
    }
}

fn step_name(step: Step) -> &'static str {
    match step {
        Step::First => "its first call",
        Step::Middle => "the move between its two calls",
        Step::Second => "its second call",
    }
}
