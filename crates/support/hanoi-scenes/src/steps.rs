//! Cuts a trace into the steps of a walkthrough.

use std::rc::Rc;

use hanoi_cli::text::printable_lines;
use hanoi_trace::{Call, Event, Panic, Piece, Replay, Source, Stack, State, Trace};

/// A walkthrough shows this many bytes of what is printed.
const MAX_PRINTED: usize = 100_000;

/// Reads a trace's note, and returns the two ends of the move that it completes, if it does.
pub(crate) type ReadMove = fn(&str) -> Option<(u8, u8)>;

/// One step of a walkthrough.
#[derive(Clone)]
pub struct Step<'a> {
    /// What happens there.
    pub what: What,
    /// The index of the trace's event that it shows.
    pub event: usize,
    /// The index of the running call.
    pub call: usize,
    /// How many moves have been made.
    pub moves: usize,
    /// How many calls wait for the running one.
    pub(crate) depth: usize,
    /// Where it is.
    pub(crate) piece: Piece<'a>,
    pub(crate) stack: Rc<Stack<'a>>,
    /// A condition that is worked out here, and its value.
    pub(crate) tested: Option<(Piece<'a>, bool)>,
    /// How many calls have started, and how many prints have been made.
    pub(crate) started: usize,
    pub(crate) printed: usize,
}

/// What happens at a [`Step`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum What {
    /// A call starts.
    Enter,
    /// A line starts.
    Line,
    /// A move is made, from the one place to the other.
    Move(u8, u8),
    /// A line goes on, after a call or a move of its own.
    Rest,
    /// The running call returns.
    Return,
    /// The call with this index has just returned.
    Resume(usize),
    /// The run has ended.
    End,
}

/// The steps of a trace. There are at least two.
#[derive(Default)]
pub(crate) struct Steps<'a> {
    pub list: Vec<Step<'a>>,
    /// For each call, the indexes of its first step and of its last.
    pub spans: Vec<(usize, usize)>,
    pub prints: Vec<String>,
    read_move: Option<ReadMove>,
    printed_bytes: usize,
    moves: usize,
    /// For each call that is under way, the index of its latest step.
    latest: Vec<usize>,
}

impl<'a> Steps<'a> {
    pub fn new(
        trace: &'a Trace,
        source: &'a Source,
        calls: &[Call<'a>],
        read_move: Option<ReadMove>,
    ) -> Steps<'a> {
        let mut steps = Steps { read_move, ..Steps::default() };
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
            last.stack = Rc::new(last.stack.broken_off(last.piece, trace.memory.now()));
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
            self.enter(index, stack, calls);
            return;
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
                if let Some((from, to)) = self.read_move.and_then(|read| read(note)) {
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
