//! What a trace shows outright.

use hanoi_trace::{Call, Event, Kind, Piece, Role, Source, Stop, Trace};

use super::finding::{Finding, is_base_case};
use super::snippet;
use crate::diagnosis::cause;
use crate::tutor::process::message::Failure;
use crate::{Mistake, Report};

pub(super) const PANICS: &str = "it panics here";

/// A loop that has made this many rounds is where a stopped run spends its time.
const MANY_ROUNDS: usize = 200;

/// The traced run of the case that failed.
pub(super) struct TracedRun<'a> {
    pub source: &'a Source,
    pub trace: &'a Trace,
    pub calls: Vec<Call<'a>>,
    pub failure: &'a Failure,
}

impl<'a> TracedRun<'a> {
    pub fn new(source: &'a Source, trace: &'a Trace, failure: &'a Failure) -> TracedRun<'a> {
        TracedRun { source, trace, calls: trace.calls(source), failure }
    }

    /// Returns the calls that the test made.
    pub fn roots(&self) -> Vec<&Call<'a>> {
        self.calls.iter().filter(|call| call.parent.is_none()).collect()
    }

    /// Returns the calls that never came back, the outermost first.
    pub fn waiting(&self) -> Vec<&Call<'a>> {
        self.calls.iter().filter(|call| !call.returned).collect()
    }

    pub fn children(&self, call: &Call<'a>) -> Vec<&Call<'a>> {
        call.children.iter().map(|&child| &self.calls[child]).collect()
    }

    /// Returns where the run panicked, if that is what the report is about.
    pub fn panicked_at(&self) -> Option<Piece<'a>> {
        let report = &self.failure.report;
        report.evidence.panic.as_ref()?;
        // A panic in a standard function, such as `pow`, has its place in Rust's own source.
        let last_line = || self.waiting().last()?.lines.last().copied();
        place_of_panic(self.source, report)
            .or_else(|| last_line().filter(|_| self.trace.stop.is_none()))
    }

    /// Returns the recursive call that asked for a size below 0.
    fn call_below_zero(&self) -> Option<Piece<'a>> {
        let message = &self.failure.report.evidence.panic.as_ref()?.message;
        let difference =
            self.panicked_at().filter(|_| message == "attempt to subtract with overflow")?;
        let call =
            difference.parent().filter(|call| call.recursive_calls().first() == Some(call))?;
        let counts_down = difference.children().last()?.is(Kind::Number);
        counts_down.then_some(call)
    }
}

/// Returns the expression that a panic names, if that is in the student's code.
pub(super) fn place_of_panic<'a>(source: &'a Source, report: &Report) -> Option<Piece<'a>> {
    let panic = report.evidence.panic.as_ref()?;
    let is_there = |piece: &Piece<'_>| {
        panic.file.ends_with(&snippet::path(*piece))
            && (piece.line(), piece.column()) == panic.place
    };
    let innermost = source.pieces().filter(is_there).last()?;
    // Of all that starts there, a name or a number is the one thing that can't panic.
    innermost.ancestors().find(|piece| piece.children().next().is_some() || piece.is(Kind::Opaque))
}

/// Returns the test's report, under a truer name if the trace shows an endless recursion.
pub(super) fn name_ending(run: &TracedRun<'_>) -> Report {
    let report = run.failure.report.clone();
    let fact = if run.failure.is_crash && run.trace.stop == Some(Stop::Depth) {
        "Each of these calls waits for the next."
    } else if report.mistake() == Mistake::Panic && run.call_below_zero().is_some() {
        "The next call would have a size below 0, and an unsigned number can't go there."
    } else {
        return report;
    };
    Report::new(Mistake::EndlessRecursion, "the calls never reach a base case").fact(fact).ask(
        "For which size does your function answer without calling itself? Does every call get \
         closer to that size, and never skip it?",
    )
}

/// Returns what is wrong whatever a search for a repair may find.
pub(super) fn certain<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    if run.trace.stop == Some(Stop::Input) && run.failure.is_crash {
        let line = *run.waiting().last()?.lines.last()?;
        return Some(Finding::new(line, "this reads the keyboard").because(cause::KEYBOARD));
    }
    repeated_work(run).or_else(|| too_much_work(run))
}

/// Returns the best guess, where no repair was found.
pub(super) fn likely<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    if run.failure.is_crash {
        return endless_call(run).or_else(|| endless_loop(run));
    }
    if let Some(call) = run.call_below_zero() {
        return Some(Finding::new(call, "this call is made even then"));
    }
    if let Some(piece) = run.panicked_at() {
        return Some(Finding::new(piece, PANICS));
    }
    let guesses = [top_disk_first, only_printed, unused_result, wrong_step, fixed_split, only_line];
    guesses.iter().find_map(|guess| guess(run))
}

fn repeated_work<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    if run.failure.report.mistake() != Mistake::EndlessLoop || run.trace.stop != Some(Stop::Steps) {
        return None;
    }
    // A list of moves takes as long to copy as to make, so only a small answer is worth keeping.
    let is_small =
        |result: &str| !["()", "String", "Vec", "Result"].iter().any(|big| result.starts_with(big));
    let done = run.calls.iter().filter(|call| call.returned && !call.children.is_empty());
    let done: Vec<&Call<'a>> =
        done.filter(|call| call.function.written_type().is_some_and(is_small)).collect();
    let is_repeat = |&index: &usize| {
        let call = done[index];
        done[..index]
            .iter()
            .any(|earlier| earlier.function == call.function && earlier.arguments == call.arguments)
    };
    let repeats: Vec<usize> = (0..done.len()).filter(is_repeat).collect();
    let site = done[*repeats.first()?].site.filter(|site| !site.recursive_calls().is_empty())?;
    (repeats.len() > done.len() / 2)
        .then(|| Finding::new(site, "this has been worked out before").because(cause::TOO_SLOW))
}

/// Finds the call with which a function that is no recursion starts one that is far too big.
fn too_much_work<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let [outer, inner, ..] = run.waiting()[..] else { return None };
    let is_stopped = run.failure.is_crash && run.trace.stop == Some(Stop::Steps);
    let is_big =
        is_stopped && endless_loop(run).is_none() && outer.function.recursive_calls().is_empty();
    is_big.then_some(Finding::new(inner.site?, "this has too much to do"))
}

/// Finds the first call that is no smaller than its caller, or else the only one that repeats.
fn endless_call<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let waiting = run.waiting();
    let last = waiting.last().filter(|_| run.trace.stop == Some(Stop::Depth))?;
    let stuck = waiting.windows(2).find(|pair| {
        pair[0].function == pair[1].function
            && size(pair[0]).is_some()
            && size(pair[1]) >= size(pair[0])
    });
    if let Some([_, call]) = stuck {
        return Some(Finding::new(call.site?, "this problem is no smaller"));
    }
    let is_only = waiting.iter().rev().take(10).all(|call| call.site == last.site);
    is_only.then_some(Finding::new(last.site?, "this call is made again and again"))
}

/// Returns a call's first argument if that is a number, and else how long it is.
fn size(call: &Call<'_>) -> Option<i64> {
    let text = call.arguments.first()?.text.as_ref()?;
    Some(text.parse().unwrap_or(text.len() as i64))
}

fn endless_loop<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let mut loops = Vec::new();
    for call in run.waiting() {
        let Some(&running) = call.lines.last() else { continue };
        let rounds = |repeat: Piece<'_>| call.lines.iter().filter(|&&line| line == repeat).count();
        loops.extend(
            running
                .ancestors()
                .filter(|&piece| piece.is(Kind::Loop) && rounds(piece) >= MANY_ROUNDS),
        );
    }
    match loops[..] {
        [repeat] => Some(Finding::new(repeat, "this loop goes on and on")),
        _ => None,
    }
}

/// Finds a call that hands its own puzzle, less one disk, to a single smaller call.
fn top_disk_first<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let [root] = run.roots()[..] else { return None };
    let mut smaller = run.children(root);
    smaller.retain(|call| call.function == root.function && size(call) > Some(1));
    let [rest] = smaller[..] else { return None };
    let is_illegal = run.failure.report.mistake() == Mistake::IllegalMove;
    let is_same_puzzle =
        size(rest)? + 1 == size(root)? && rest.arguments[1..] == root.arguments[1..];
    let finding =
        Finding::new(rest.site?, "this needs all three pegs").because(cause::TOP_DISK_FIRST);
    (is_illegal && is_same_puzzle).then_some(finding)
}

/// Returns what ran in the first few calls, each with the expression that it works out.
fn first_lines<'a>(run: &TracedRun<'a>) -> impl Iterator<Item = (Piece<'a>, Piece<'a>)> {
    let lines = run.calls.iter().take(3).flat_map(|call| &call.lines);
    lines.filter_map(|&line| Some((line, line.children().last()?)))
}

fn only_printed<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let returns_nothing = run.roots().iter().all(|root| root.result == Some("\"\""));
    let (_, print) = first_lines(run)
        .find(|(_, value)| value.is(Kind::Macro) && value.name().starts_with("print"))?;
    returns_nothing
        .then(|| Finding::new(print, "this goes to the screen").because(cause::ONLY_PRINTED))
}

fn unused_result<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let (_, value) = first_lines(run).find(|&(line, value)| {
        let result = value.callee().and_then(Piece::written_type);
        let has_answer =
            result.is_some_and(|result| result != "()" && !result.starts_with("Result"));
        let is_dropped = match line.kind() {
            Kind::Statement => line.text().ends_with(';'),
            Kind::Let => !line.all(Kind::Binding).any(is_used),
            _ => false,
        };
        is_dropped && (has_answer || value.name() == "format")
    })?;
    Some(Finding::new(value, "nothing uses this result").because(cause::MISSING_STEP))
}

fn is_used(binding: Piece<'_>) -> bool {
    binding
        .function()
        .is_none_or(|function| function.all(Kind::Name).any(|name| name.binding() == Some(binding)))
}

/// Finds the line of the outermost call that was running at the step which the test objects to.
fn wrong_step<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let [root] = run.roots()[..] else { return None };
    let notes =
        run.trace.events.iter().enumerate().filter(|(_, event)| matches!(event, Event::Note(_)));
    let (moment, _) = notes.into_iter().nth(run.failure.report.evidence.note?)?;
    let in_children =
        |index: &usize| run.children(root).iter().any(|child| child.events.contains(index));
    let mut own = (0..moment).rev().filter(|index| !in_children(index));
    own.find_map(|index| match run.trace.events[index] {
        Event::Line { piece, .. } => {
            Some(Finding::new(run.source.piece(piece), "it happens while this runs"))
        }
        _ => None,
    })
}

/// If the moves are legal but too many, finds a size for the smaller call that is only a formula.
fn fixed_split<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let [root] = run.roots()[..] else { return None };
    let size = root.function.recursive_calls().first()?.child(Role::Argument)?;
    let formula =
        size.binding()?.parent()?.child(Role::Value).filter(|value| value.is(Kind::Binary))?;
    (run.failure.report.mistake() == Mistake::TooLong)
        .then(|| Finding::new(formula, "this decides how the work is split"))
}

/// Finds the line that gave the wrong answer, if no other line had a part in it.
fn only_line<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let [root] = run.roots()[..] else { return None };
    let last = *root.lines.last().filter(|_| root.returned)?;
    let calls = root.function.recursive_calls();
    let finding = Finding::new(last, "the wrong answer is returned here");
    if root.children.is_empty()
        && last.text().starts_with("return")
        && !calls.is_empty()
        && is_base_case(last, &calls)
    {
        return Some(finding.because(cause::BASE_CASE));
    }
    // The smaller problems have passed their own tests. A helper has none.
    let is_trusted = |call: &&Call<'_>| {
        call.site.is_some_and(|site| calls.contains(&site)) || call.lines.len() == 1
    };
    let is_match = root.lines.len() == 2
        && last.is(Kind::Arm)
        && !last.has(Kind::Block)
        && !root.children.is_empty();
    ((root.lines.len() == 1 || is_match) && run.children(root).iter().all(is_trusted))
        .then_some(finding)
}
