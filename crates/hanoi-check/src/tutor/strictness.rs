//! Finds the small edits of a right answer that the test does not notice.

use std::cmp::Reverse;
use std::io;
use std::path::Path;
use std::time::Duration;

use hanoi_trace::{Builder, Source, small_edits};

use super::exchange::Strictness;
use super::trials::{self, MAX_STEPS};

pub(super) fn measure(time: Duration) -> io::Result<Strictness> {
    let source = Source::read(Path::new("src"))?;
    let mut edits = small_edits(&source, &|_| true, None);
    edits.retain(|edit| edit.is_slip());
    let program = Builder::for_this_test()?.edited(&source, &mut edits)?;

    // The first trial has no edit. Unless that passes, the failures of the others say nothing.
    let singles = (0..edits.len()).map(|index| vec![index]);
    let sets = [Vec::new()].into_iter().chain(singles).collect();
    let mut steps = MAX_STEPS;
    let trials = trials::run(&program, 0, sets, &mut steps, time);
    let trials = match trials.split_first() {
        Some((first, rest)) if first.edits.is_empty() && first.end.is_none() => rest,
        _ => &[],
    };
    let passing = trials.iter().filter(|trial| trial.end.is_none());
    let mut passing: Vec<_> = passing.map(|trial| &edits[trial.edits[0]]).collect();
    passing.sort_by_key(|edit| (edit.edited_line().0, Reverse(edit.change)));
    Ok(Strictness {
        edits: edits.len(),
        tried: trials.len(),
        passing: passing.iter().map(|edit| edit.edited_line()).collect(),
    })
}
