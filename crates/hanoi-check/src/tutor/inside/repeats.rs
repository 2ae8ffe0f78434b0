//! What a trace shows of a call that does too much work.

use std::collections::HashMap;

use hanoi_trace::{Argument, Call, Shape, fingerprint};

use super::finding::Finding;
use super::run::TracedRun;
use crate::diagnosis::cause;

/// Finds the first call that repeats an earlier one, if most of the calls do.
pub(super) fn worked_out_again<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    // A list of moves takes as long to copy as to make, so only a small answer is worth keeping.
    let is_small =
        |result: &str| !["()", "String", "Vec", "Result"].iter().any(|big| result.starts_with(big));
    let done = run.calls.iter().filter(|call| call.returned && !call.children.is_empty());
    let done: Vec<&Call<'a>> =
        done.filter(|call| call.function.written_type().is_some_and(is_small)).collect();
    let mut counts = HashMap::new();
    let mut first_repeat = None;
    for &call in &done {
        let values = question(call).map(|argument| argument.value.and_then(fingerprint));
        let key = (call.function, Vec::from_iter(values), call.result.and_then(fingerprint));
        let count = counts.entry(key.clone()).or_insert(0);
        *count += 1;
        if *count == 2 && first_repeat.is_none() {
            first_repeat = Some((call, key));
        }
    }
    let (call, key) = first_repeat.filter(|(call, _)| run.is_recursive(call))?;
    if done.len() - counts.len() <= done.len() / 2 {
        return None;
    }
    let finding = Finding::new(call.site?, "this has been worked out before");
    let arguments = Vec::from_iter(question(call).map(Argument::to_string)).join(", ");
    let fact = format!(
        "{}({arguments}) alone is worked out {} times.",
        call.function.name(),
        counts[&key]
    );
    // A trace that was cut short has only some of the repeats.
    let fact = run.trace.stop.is_none().then_some(fact);
    Some(Finding { fact, ..finding.because(cause::TOO_SLOW) })
}

/// Returns the arguments of `call`, but for a memo, which may grow from one call to the next.
fn question<'c, 'a>(call: &'c Call<'a>) -> impl Iterator<Item = &'c Argument<'a>> {
    call.arguments.iter().filter(|argument| {
        let is_map = argument.value.is_some_and(|value| value.target().shape() == Shape::Map);
        !(is_map && argument.parameter.is_lent())
    })
}

/// Finds where the student's own function leaves the work to a recursion that came with the stub.
pub(super) fn given_function<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let is_given = |call: &&Call<'a>| run.stub.gives(call.function) && !call.children.is_empty();
    let call = run.calls.iter().find(is_given)?;
    Some(Finding::new(call.site?, format!("this runs `{}`", call.function.name())))
}
