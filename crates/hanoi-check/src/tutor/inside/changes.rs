//! Every value that the suspect lines of a run have made, in order.

use std::collections::HashMap;

use hanoi_trace::{Call, Event, Kind, Piece, Value};

use super::run::TracedRun;

/// A value that a line has made: in a variable, as an argument or as a result.
pub(super) struct Change<'a> {
    pub line: Piece<'a>,
    pub variable: Option<Piece<'a>>,
    /// What the variable held before, if it is not new.
    pub before: Option<Value<'a>>,
    pub value: Value<'a>,
    /// Whether it may rest on what nobody has checked: on the arguments of a recursive
    /// helper, or on what a helper has done before.
    pub is_unsure: bool,
}

pub(super) fn all<'a>(run: &TracedRun<'a>) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    for root in run.roots() {
        follow(run, root, &mut changes);
    }
    changes
}

/// Adds the changes of `call`, and of the helpers that it calls.
fn follow<'a>(run: &TracedRun<'a>, call: &Call<'a>, changes: &mut Vec<Change<'a>>) {
    let mut known: HashMap<usize, Value<'a>> = HashMap::new();
    let mut is_unsure = call.parent.is_some() && !call.function.own_calls().is_empty();
    let mut line = call.site;
    // What a helper has made is put down to its own lines, and not to its call.
    let mut from_helpers: Vec<Value<'a>> = Vec::new();
    let mut children = run.children(call).into_iter().peekable();
    let mut index = call.events.start;
    while index < call.events.end {
        if let Some(child) = children.next_if(|child| child.events.start == index) {
            if !run.is_trusted(child) {
                follow(run, child, changes);
                is_unsure = true;
                from_helpers.extend(child.result);
                let last = &run.trace.events[child.events.end - 1];
                from_helpers.extend(run.trace.seen(last).filter_map(|(_, value)| value));
            } else if let (Some(line), Some(value)) = (child.site, child.result) {
                changes.push(Change { line, variable: None, before: None, value, is_unsure });
            }
            index = child.events.end;
            continue;
        }
        let event = &run.trace.events[index];
        for (seen, value) in run.trace.seen(event) {
            let Some(value) = value else { continue };
            let before = known.insert(seen.variable, value);
            if let Some(line) =
                line.filter(|_| before != Some(value) && !from_helpers.contains(&value))
            {
                let variable = run.source.piece(seen.variable);
                // The last line to start may have been a closure in the statement that changes it.
                let statement = line.around(Kind::Statement).filter(|_| line.is(Kind::Closure));
                let line = statement
                    .filter(|_| !line.uses(variable) && !line.contains(variable))
                    .unwrap_or(line);
                let is_new = !line.uses(variable) || index == call.events.start;
                changes.push(Change {
                    line,
                    variable: Some(variable),
                    before: before.filter(|_| !is_new),
                    value,
                    is_unsure,
                });
            }
        }
        match event {
            Event::Line { piece, .. } => {
                line = Some(run.source.piece(*piece));
                from_helpers.clear();
            }
            Event::Leave { piece: Some(piece), .. } => {
                let line = run.source.piece(*piece);
                if let Some(value) = call.result {
                    changes.push(Change { line, variable: None, before: None, value, is_unsure });
                }
            }
            _ => {}
        }
        index += 1;
    }
}
