//! Cuts a trace into the steps of a walkthrough.

use std::rc::Rc;

use hanoi_check::tutor::exchange::Note;
use hanoi_cli::text::printable_lines;
use hanoi_trace::{Call, Event, Panic, Piece, Replay, Source, Stack, State, Trace};

/// A walkthrough shows this many bytes of what is printed.
const MAX_PRINTED: usize = 100_000;

#[derive(Clone)]
pub(super) struct Step<'a> {
    pub what: What,
    /// The index of the trace's event that it shows.
    pub event: usize,
    /// The index of the running call.
    pub call: usize,
    /// How many calls wait for that one.
    pub depth: usize,
    /// Where it is.
    pub piece: Piece<'a>,
    pub stack: Rc<Stack<'a>>,
    /// A condition that is worked out here, and its value.
    pub tested: Option<(Piece<'a>, bool)>,
    /// How many calls have started, how many moves have been made, and how many prints.
    pub started: usize,
    pub moves: usize,
    pub printed: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum What {
    Enter,
    Line,
    /// A move is made, from the one peg to the other.
    Move(u8, u8),
    /// A line goes on, after a call or a move of its own.
    Rest,
    Return,
    /// Just back from this call.
    Resume(usize),
    End,
}

/// The steps of a trace. There are at least two.
#[derive(Default)]
pub(super) struct Steps<'a> {
    pub list: Vec<Step<'a>>,
    /// For each call, the indexes of its first step and of its last.
    pub spans: Vec<(usize, usize)>,
    pub prints: Vec<String>,
    printed_bytes: usize,
    moves: usize,
    /// For each call that is under way, the index of its latest step.
    latest: Vec<usize>,
}

impl<'a> Steps<'a> {
    pub fn new(trace: &'a Trace, source: &'a Source, calls: &[Call<'a>]) -> Steps<'a> {
        let mut steps = Steps::default();
        let mut replay = Replay::new(trace, source);
        for (index, event) in trace.events.iter().enumerate() {
            if let Event::Print(text) = event {
                steps.print(text);
            }
            if let Some(stack) = replay.follow(event) {
                steps.follow(index, event, stack, source, calls);
            }
        }
        let mut last = steps.list.last().cloned().expect("a traced run has a call");
        if !calls[last.call].returned {
            let is_panic = |piece: &Piece<'_>| {
                let is_there =
                    |panic: &Panic| panic.line == piece.line() && panic.file == piece.file().name;
                trace.panic.as_ref().is_some_and(is_there) && piece.line() != last.piece.line()
            };
            last.piece = calls[last.call]
                .function
                .descendants()
                .skip(1)
                .find(is_panic)
                .unwrap_or(last.piece);
            last.stack = Rc::new(last.stack.broken_off(last.piece));
        }
        steps.push(Step { what: What::End, event: trace.events.len(), tested: None, ..last });
        for index in steps.latest.clone() {
            steps.spans[steps.list[index].call].1 = steps.list.len() - 1;
        }
        steps
    }

    /// Returns what is printed at the step with this index.
    pub fn printed_at(&self, index: usize) -> String {
        let before = index.checked_sub(1).map_or(0, |before| self.list[before].printed);
        self.prints[before..self.list[index].printed].concat()
    }

    fn print(&mut self, text: &str) {
        let room = MAX_PRINTED.saturating_sub(self.printed_bytes);
        self.printed_bytes += text.len();
        if text.len() < room {
            self.prints.push(printable_lines(text));
        } else if room > 0 {
            let start = printable_lines(&String::from_utf8_lossy(&text.as_bytes()[..room]));
            self.prints
                .push(format!("{start}\n... Only the first {MAX_PRINTED} bytes are shown.\n"));
        }
    }

    fn push(&mut self, step: Step<'a>) {
        let printed = self.prints.len();
        self.list.push(Step { started: self.spans.len(), moves: self.moves, printed, ..step });
        if let Some(latest) = self.latest.last_mut() {
            *latest = self.list.len() - 1;
        }
    }

    fn follow(
        &mut self,
        index: usize,
        event: &Event,
        stack: Rc<Stack<'a>>,
        source: &'a Source,
        calls: &[Call<'a>],
    ) {
        if let Event::Enter { .. } = event {
            return self.enter(index, stack, calls);
        }
        let latest = self.list.len() - 1;
        let last = self.list[latest].clone();
        // What a line does before any call of its own is shown at the line's step.
        let is_open = last.what == What::Line && self.printed_at(latest).is_empty();
        let next = Step { what: What::Rest, event: index, stack, tested: None, ..last };
        match *event {
            Event::Line { piece, .. } => {
                let piece = source.piece(piece);
                let has_news =
                    next.stack.running().iter().any(|variable| variable.state == State::Changed);
                if !is_open || has_news || last.piece.line() != piece.line() {
                    self.push(Step { what: What::Line, piece, ..next });
                }
            }
            Event::Print(_) if is_open => self.list[latest].printed = self.prints.len(),
            Event::Print(_) if self.prints.len() > last.printed => self.push(next),
            Event::Tested { condition, is_true } => {
                let condition = source.piece(condition);
                if last.tested.is_none() {
                    self.list[latest].tested = Some((condition, is_true));
                } else {
                    self.push(Step {
                        piece: condition,
                        tested: Some((condition, is_true)),
                        ..next
                    });
                }
            }
            Event::Note(ref note) => {
                if let Some((from, to)) = Note::read(note).and_then(Note::pegs) {
                    self.moves += 1;
                    self.push(Step { what: What::Move(from, to), ..next });
                }
            }
            Event::Leave { .. } => self.leave(next, calls),
            _ => {}
        }
    }

    fn enter(&mut self, event: usize, stack: Rc<Stack<'a>>, calls: &[Call<'a>]) {
        let call = self.spans.len();
        let depth = self.latest.len();
        self.spans.push((self.list.len(), 0));
        self.latest.push(0);
        let piece = calls[call].function;
        self.push(Step {
            what: What::Enter,
            event,
            call,
            depth,
            piece,
            stack,
            tested: None,
            started: 0,
            moves: 0,
            printed: 0,
        });
    }

    fn leave(&mut self, step: Step<'a>, calls: &[Call<'a>]) {
        let Step { call, event, .. } = step;
        let resumed = step.stack.resumed();
        self.spans[call].1 = self.list.len();
        self.push(Step { what: What::Return, ..step });
        self.latest.pop();
        if let Some((&caller, stack)) = self.latest.last().zip(resumed) {
            let caller = self.list[caller].clone();
            let piece = calls[call].site.unwrap_or(caller.piece);
            self.push(Step {
                what: What::Resume(call),
                event,
                piece,
                stack: Rc::new(stack),
                tested: None,
                ..caller
            });
        }
    }
}
