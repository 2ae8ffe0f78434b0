//! The traced run of the deepest call that goes wrong.

use std::iter;

use hanoi_trace::{Argument, Call, DebugValue, Event, Kind, Piece, Source, Trace};

use super::given::Stub;
use super::snippet;
use crate::Report;
use crate::tutor::process::message::Failure;

pub(super) struct TracedRun<'a> {
    pub source: &'a Source,
    pub stub: &'a Stub,
    pub trace: &'a Trace,
    pub calls: Vec<Call<'a>>,
    pub failure: &'a Failure,
}

impl<'a> TracedRun<'a> {
    /// Returns the calls that the test made.
    pub fn roots(&self) -> Vec<&Call<'a>> {
        self.calls.iter().filter(|call| call.parent.is_none()).collect()
    }

    /// Returns the call that the test made, if it made only one.
    pub fn root(&self) -> Option<&Call<'a>> {
        self.calls.first().filter(|_| self.roots().len() == 1)
    }

    /// Returns the `&mut` argument that the test has found wrong: as the call found it, and as it left it.
    pub fn wrong_argument(&self) -> Option<(&Argument<'a>, &Argument<'a>)> {
        let (yours, _) = self.failure.report.evidence.values.as_ref()?;
        let root = self.root().filter(|root| !root.returns(yours))?;
        let yours = DebugValue::new(yours);
        let after = root.after.iter().find(|argument| argument.value == Some(yours.value()))?;
        Some((root.arguments.iter().find(|before| before.parameter == after.parameter)?, after))
    }

    /// Returns what the test has expected in the place of the wrong value.
    pub fn right_value(&self) -> Option<DebugValue> {
        let (_, right) = self.failure.report.evidence.values.as_ref()?;
        Some(DebugValue::new(right))
    }

    /// Returns the calls that never came back, the outermost first.
    pub fn waiting(&self) -> Vec<&Call<'a>> {
        self.calls.iter().filter(|call| !call.returned).collect()
    }

    pub fn children(&self, call: &Call<'a>) -> Vec<&Call<'a>> {
        call.children.iter().map(|&child| &self.calls[child]).collect()
    }

    /// Returns the calls that wait for `call`, the nearest first.
    pub fn callers(&self, call: &Call<'a>) -> impl Iterator<Item = &Call<'a>> {
        let caller = |call: &Call<'a>| call.parent.map(|parent| &self.calls[parent]);
        iter::successors(caller(call), move |call| caller(call))
    }

    /// Returns whether `call` is made while another of its function is under way.
    pub fn is_recursive(&self, call: &Call<'a>) -> bool {
        self.callers(call).any(|caller| caller.function == call.function)
    }

    /// Returns whether `call` is for a smaller problem that has tests of its own.
    pub fn is_smaller(&self, call: &Call<'a>) -> bool {
        let is_tested =
            call.function == self.calls[0].function || self.stub.asks_for(call.function);
        call.parent.is_some() && is_tested
    }

    /// Returns whether `call` is taken to do what it is asked. Any mistake is then its caller's.
    pub fn is_trusted(&self, call: &Call<'a>) -> bool {
        let is_simple =
            call.lines.len() <= 1 && call.children.is_empty() && !self.is_recursive(call);
        call.parent.is_some()
            && (is_simple || self.is_smaller(call) || self.stub.gives(call.function))
    }

    /// Returns the calls whose lines could be at fault: the outermost, and those of its helpers.
    pub fn suspects(&self) -> Vec<&Call<'a>> {
        let mut suspects = Vec::new();
        let mut waiting = self.roots();
        waiting.reverse();
        while let Some(call) = waiting.pop() {
            if !self.is_trusted(call) {
                suspects.push(call);
                waiting.extend(self.children(call).into_iter().rev());
            }
        }
        suspects
    }

    /// Returns the calls for smaller problems that the suspects make.
    pub fn smaller_calls(&self) -> Vec<&Call<'a>> {
        let made = self.suspects().into_iter().flat_map(|call| self.children(call));
        made.filter(|call| self.is_smaller(call)).collect()
    }

    /// Returns the expression whose value `call` has returned.
    pub fn result_of(&self, call: &Call<'a>) -> Option<Piece<'a>> {
        match self.trace.events[call.events.end - 1] {
            Event::Leave { piece: Some(piece), .. } if call.returned => {
                Some(self.source.piece(piece))
            }
            _ => None,
        }
    }

    /// Returns the events of `call` itself, without those of the calls that it makes.
    pub fn own_events(&self, call: &Call<'a>) -> Vec<(usize, &'a Event)> {
        let children = self.children(call);
        let is_own = |index: &usize| !children.iter().any(|child| child.events.contains(index));
        call.events.clone().filter(is_own).map(|index| (index, &self.trace.events[index])).collect()
    }

    /// Returns the conditions that `call` has tested, each with its value.
    pub fn tests(&self, call: &Call<'a>) -> Vec<(Piece<'a>, bool)> {
        let test = |(_, event): (usize, &Event)| match *event {
            Event::Tested { condition, is_true } => Some((self.source.piece(condition), is_true)),
            _ => None,
        };
        self.own_events(call).into_iter().filter_map(test).collect()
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

/// Returns whether `call` has returned more than the value that stands for nothing.
pub(super) fn gives_something(call: &Call<'_>) -> bool {
    let nothing = ["()", "Ok(())", "0", "false", "None", "[]", "\"\""];
    call.result.is_some() && !nothing.iter().any(|text| call.returns(text))
}
