//! Finds the line that gives a wrong result, or makes a wrong move, where no parts can be followed.

use hanoi_trace::{Call, Event, Kind, Piece};

use super::finding::{Finding, earlier_variables, is_chosen, is_long_chain};
use super::naming::is_base_case;
use super::run::TracedRun;
use crate::diagnosis::cause;

/// Finds the line of the outermost call that was running at the step which the test objects to.
pub(super) fn wrong_step<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let events = run.trace.events.iter().enumerate();
    let mut notes = events.filter(|(_, event)| matches!(event, Event::Note(_)));
    let (moment, _) = notes.nth(run.failure.report.evidence.note?)?;
    let call = run.suspects().into_iter().rfind(|call| {
        call.events.contains(&moment)
            && (call.parent.is_none() || !call.function.own_calls().is_empty())
    })?;
    run.own_events(call).into_iter().rev().find_map(|(index, event)| match *event {
        Event::Line { piece, .. } if index < moment => {
            let line = run.source.piece(piece);
            let is_doubtful = earlier_variables(line).into_iter().any(Piece::is_mutable);
            Some(Finding::new(line, "it first goes wrong while this runs").doubtful_if(is_doubtful))
        }
        _ => None,
    })
}

/// Finds the line that gives the wrong result, which other calls may only have passed on.
pub(super) fn returned<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let mut call = run.root().filter(|root| root.returned && !root.returns("()"))?;
    // The report may be about an argument, and the result right.
    let values = run.failure.report.evidence.values.as_ref();
    if !call.after.is_empty() && values.is_some_and(|(yours, _)| !call.returns(yours)) {
        return None;
    }
    loop {
        // A helper that returns nothing has made the result only if it has done all the work.
        let passes_on = |last: &&Call<'_>| {
            last.result == call.result
                || (last.returns("()") && (call.returns("()") || call.children.len() == 1))
        };
        let helper =
            run.children(call).pop().filter(|last| passes_on(last) && !run.is_trusted(last));
        match helper {
            Some(helper) => call = helper,
            None => return blame_result(run, call, run.result_of(call)?),
        }
    }
}

fn blame_result<'a>(
    run: &TracedRun<'a>,
    call: &Call<'a>,
    result: Piece<'a>,
) -> Option<Finding<'a>> {
    if let Some(decision) = decision(run, call, result) {
        let is_doubtful = decision.is_doubtful || run.is_recursive(call);
        return Some(decision.doubtful_if(is_doubtful));
    }
    let recurses =
        run.children(call).iter().any(|child| run.is_smaller(child) || run.is_recursive(child));
    if !recurses && is_base_case(result) && !run.is_recursive(call) {
        let finding = Finding::new(result, "the call ends here, with the wrong answer");
        return Some(if call.parent.is_none() {
            finding.because(cause::BASE_CASE)
        } else {
            // A helper may have been given something other than the input.
            let mut arguments = call.site.into_iter().flat_map(Piece::children).skip(1);
            finding.doubtful_if(arguments.any(|own| own.is_method_call() || own.is(Kind::Number)))
        });
    }
    let tests = run.tests(call);
    if let (false, [(guard, false)]) = (recurses || run.is_recursive(call), &tests[..]) {
        if guard.parent().is_some_and(|choice| !choice.own_calls().is_empty()) {
            return Some(Finding::new(
                *guard,
                "this is false, and what is left gives the wrong answer",
            ));
        }
    }
    // Whatever another line or a helper gives to this one could be wrong already.
    let has_other_lines = result.all(Kind::Name).filter_map(Piece::binding).any(Piece::is_mutable)
        || !earlier_variables(result).is_empty()
        || result.all(Kind::Name).filter_map(Piece::binding).any(is_chosen)
        || result.has(Kind::Statement)
        || is_long_chain(result)
        || call.returns("true")
        || call.returns("false");
    let has_helper = run.children(call).iter().any(|child| !run.is_trusted(child));
    let is_doubtful = run.is_recursive(call) || has_helper || has_other_lines;
    let finding =
        Finding::new(result, "the wrong answer is returned here").doubtful_if(is_doubtful);
    Some(finding).filter(|_| !call.returns("()"))
}

/// Finds the condition, or the jump, that has led `call` to return `true` or `false`.
fn decision<'a>(run: &TracedRun<'a>, call: &Call<'a>, result: Piece<'a>) -> Option<Finding<'a>> {
    let value = ["true", "false"].into_iter().find(|value| call.returns(value))?;
    let outcome = format!("and so line {} returns {value}", result.line());
    let jump = call.lines.iter().rev().nth(1).filter(|line| line.is(Kind::Statement));
    let jump = jump.map(|&line| (line, line.text().trim_end_matches(';')));
    if let Some((line, "break")) = jump {
        return Some(Finding::new(line, format!("this ends the loop, {outcome}")));
    }
    let tests = run.tests(call);
    let &(condition, is_true) = tests.last().filter(|_| result.text() == value)?;
    // Any earlier condition could have been meant to decide.
    let is_only = tests.len() == 1 || matches!(jump, Some((_, "continue")));
    Some(Finding::new(condition, format!("this is {is_true}, {outcome}")).doubtful_if(!is_only))
}
