//! Cuts a trace into the steps of a walkthrough.

use hanoi_check::tutor::exchange::{Fault, Recording};
use hanoi_cli::text::printable;
use hanoi_trace::{Call, Event, Kind, Piece, Source};
use hanoi_walk::SourceLine;

use super::recording::TracedAnswer;

/// All the steps of a traced call.
pub(super) struct Steps<'a> {
    pub exercise: &'a str,
    pub source: &'a Source,
    pub recording: &'a Recording,
    pub calls: Vec<Call<'a>>,
    /// There is at least one.
    pub list: Vec<Step<'a>>,
    /// Whether later steps were left out.
    pub is_cut: bool,
    /// The index of the step at which the run goes wrong.
    pub mistake: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub what: What,
    /// The index of the running call.
    pub call: usize,
    /// How many calls wait for that one.
    pub depth: usize,
    /// Where it is.
    pub piece: Piece<'a>,
    /// How many moves have been made, if the code makes them as it runs.
    pub moves: usize,
    /// At a move, that move as `1 --> 3`.
    pub note: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum What {
    Enter,
    Line,
    Move,
    Return,
    /// Just back from this call.
    Resume(usize),
    End,
}

impl<'a> Steps<'a> {
    pub fn new(answer: &'a TracedAnswer, max_steps: usize) -> Steps<'a> {
        let TracedAnswer { exercise, source, recording } = answer;
        let calls = recording.trace.calls(source);
        let mut list = cut_up(recording, source, &calls);
        let is_cut = list.len() >= max_steps;
        list.truncate(max_steps - 1);
        let last = list.last().copied().expect("a recording has a call");
        list.push(Step { what: What::End, ..last });
        let mut steps = Steps { exercise, source, recording, calls, list, is_cut, mistake: None };
        steps.mistake = recording.fault.as_ref().map(|fault| steps.find_mistake(fault));
        steps
    }

    /// Returns all files as one listing. Each but the first is headed by its name.
    pub fn listing(&self) -> Vec<SourceLine> {
        let mut lines = Vec::new();
        for (index, file) in self.source.files().iter().enumerate() {
            if index > 0 {
                lines.push(SourceLine { number: 0, code: format!("// {}", file.name) });
            }
            let line = |(code, number): (&str, usize)| SourceLine { number, code: printable(code) };
            lines.extend(file.text.lines().zip(1..).map(line));
        }
        lines
    }

    /// Returns the index of a piece's line in [`Steps::listing`].
    pub fn line_of(&self, piece: Piece<'_>) -> usize {
        let earlier = self.source.files().iter().take_while(|file| file.name != piece.file().name);
        earlier.map(|file| file.text.lines().count() + 1).sum::<usize>() + piece.line() - 1
    }

    /// Returns the number of the move that the code makes at this step, or that it returns there
    /// without having got it from another call.
    pub fn move_at(&self, step: Step<'_>) -> Option<usize> {
        let played = self.recording.moves.as_ref()?;
        let children = &self.calls[step.call].children;
        let is_passed_on = |index: &usize| {
            children
                .iter()
                .filter_map(|&child| played.spans[child].clone())
                .any(|span| span.contains(index))
        };
        match step.what {
            What::Move => Some(step.moves),
            What::Return => played.spans[step.call]
                .clone()?
                .find(|index| !is_passed_on(index))
                .map(|index| index + 1),
            _ => None,
        }
    }

    /// Prefers the line that the report points at, in the smallest call that goes wrong.
    fn find_mistake(&self, fault: &Fault) -> usize {
        let blamed = fault.piece.map(|id| self.source.piece(id));
        let illegal = self.recording.moves.as_ref().and_then(|played| played.illegal());
        let is_there = |step: &Step<'_>| match blamed {
            Some(piece) => {
                matches!(step.what, What::Line | What::Resume(_))
                    && self.line_of(step.piece) == self.line_of(piece)
            }
            None => step.what == What::Move && Some(step.moves) == illegal,
        };
        let rank = |&(_, step): &(usize, &Step<'_>)| {
            let is_back_from_it = matches!(step.what, What::Resume(_))
                && blamed.is_some_and(|piece| piece.contains(step.piece));
            let smallness =
                if fault.is_this_call { step.depth } else { self.calls[step.call].events.end };
            (smallness, !is_back_from_it)
        };
        let found =
            self.list.iter().enumerate().filter(|(_, step)| is_there(step)).min_by_key(rank);
        found.map_or(self.list.len() - 1, |(index, _)| index)
    }
}

fn cut_up<'a>(recording: &'a Recording, source: &'a Source, calls: &[Call<'a>]) -> Vec<Step<'a>> {
    let mut steps: Vec<Step<'a>> = Vec::new();
    let mut started = 0;
    let mut moves = 0;
    // The latest step of each call that is under way.
    let mut stack: Vec<Step<'a>> = Vec::new();
    for event in &recording.trace.events {
        let step = match (event, stack.pop()) {
            (Event::Enter { .. }, caller) => {
                stack.extend(caller);
                started += 1;
                Step {
                    what: What::Enter,
                    call: started - 1,
                    depth: stack.len(),
                    piece: calls[started - 1].function,
                    moves,
                    note: "",
                }
            }
            (Event::Line(id), Some(last)) => {
                let piece = source.piece(*id);
                if last.what == What::Line
                    && last.piece.line() == piece.line()
                    && !piece.is(Kind::Loop)
                {
                    stack.push(last);
                    continue;
                }
                Step { what: What::Line, piece, ..last }
            }
            (Event::Note(note), Some(last)) if !note.is_empty() => {
                moves += 1;
                Step { what: What::Move, moves, note, ..last }
            }
            (Event::Leave { .. }, Some(last)) => {
                steps.push(Step { what: What::Return, ..last });
                let Some(caller) = stack.pop() else { continue };
                let piece = calls[last.call].site.unwrap_or(caller.piece);
                Step { what: What::Resume(last.call), piece, moves, ..caller }
            }
            (_, last) => {
                stack.extend(last);
                continue;
            }
        };
        steps.push(step);
        stack.push(step);
    }
    steps
}
