//! What `hanoi-course` asks of an exercise's test, and the one result that it gets back.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use hanoi_trace::json::Json;
use hanoi_trace::{Trace, json};

pub use super::puzzle::note::Note;
pub use super::puzzle::played::PlayedMoves;
use crate::Mistake;

/// These are set in the test's environment: to the file for the reply, and to the request.
pub(super) const REPLY_VARIABLE: &str = "HANOI_REPLY";
const REQUEST_VARIABLE: &str = "HANOI_REQUEST";

/// What a test is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    /// Whether the answer is right.
    Verdict,
    /// A trace of its call of this size, or else of the smallest call that fails.
    Recording(Option<u32>),
    /// Which small edits of a right answer still pass.
    Strictness,
}

/// What a test has found. Texts have colour codes.
#[derive(Debug)]
pub enum Reply {
    /// The answer is right. The text is all that the student is told.
    Passed(String),
    /// The results are right, so the test passes. The text says why their recursion was not checked.
    Unchecked(String),
    /// The answer has this mistake, and gets this report.
    Failed(Mistake, String),
    /// The same, for an answer that was stopped at the time limit. A busy machine can cause that.
    OutOfTime(Mistake, String),
    /// The trace that was asked for.
    Recorded(Box<Recording>),
    /// The test could not do its work, for this reason.
    Trouble(String),
    /// The strictness that was asked for.
    Strictness(Strictness),
    /// The calls of an author's solution have been recorded.
    Table(Table),
    /// They can't be.
    Refused(Refusal),
}

/// How many small edits of a right answer a test notices.
#[derive(Debug)]
pub struct Strictness {
    /// How many there are.
    pub edits: usize,
    /// How many have been tried, within the limits of a search.
    pub tried: usize,
    /// For each that passes, the number of its line, and that line as it is edited.
    pub passing: Vec<(usize, String)>,
}

/// The calls of an author's solution.
#[derive(Debug)]
pub struct Table {
    /// The text that the test holds.
    pub rows: String,
    /// One for each function that is asked for.
    pub summaries: Vec<Summary>,
}

/// How a function of an author's solution has been called.
#[derive(Debug)]
pub struct Summary {
    /// How many different calls `main` has made.
    pub cases: usize,
    /// The most calls of it, or of one of its helpers, that were under way at once.
    pub nested: usize,
}

/// Why an author's file makes no exercise.
#[derive(Debug)]
pub struct Refusal {
    /// The line of that file.
    pub line: usize,
    /// What is wrong there.
    pub problem: String,
    /// What to do about it.
    pub tip: String,
}

impl Refusal {
    /// Makes one.
    pub fn new(line: usize, problem: impl Into<String>, tip: impl Into<String>) -> Refusal {
        Refusal { line, problem: problem.into(), tip: tip.into() }
    }
}

/// One traced call.
#[derive(Debug)]
pub struct Recording {
    /// The call, as the test words it.
    pub call: String,
    /// What it did.
    pub trace: Trace,
    /// Its moves, if it is about the puzzle.
    pub moves: Option<PlayedMoves>,
    /// A sentence on how it ends. It does not hold if the trace has a stop or a panic.
    pub ending: String,
    /// What the test reports, if this call goes wrong.
    pub fault: Option<Fault>,
}

/// From the report of the smallest call that fails.
#[derive(Debug)]
pub struct Fault {
    /// Whether that is the traced call.
    pub is_this_call: bool,
    /// The report's mistake.
    pub mistake: Mistake,
    /// The rest of its first line.
    pub headline: String,
    /// Its question.
    pub question: Option<String>,
    /// The id of the piece that it points at.
    pub piece: Option<usize>,
}

json!(
    enum Request {
        Verdict,
        Recording(size),
        Strictness,
    }
);
json!(
    enum Reply {
        Passed(text),
        Unchecked(text),
        Failed(mistake, text),
        OutOfTime(mistake, text),
        Recorded(recording),
        Trouble(text),
        Strictness(strictness),
        Table(table),
        Refused(refusal),
    }
);
json!(struct Strictness { edits, tried, passing });
json!(struct Table { rows, summaries });
json!(struct Summary { cases, nested });
json!(struct Refusal { line, problem, tip });
json!(struct Recording { call, trace, moves, ending, fault });
json!(struct Fault { is_this_call, mistake, headline, question, piece });

impl Request {
    /// Has `test` write its reply to `file`.
    pub fn send(self, test: &mut Command, file: &Path) {
        test.env(REQUEST_VARIABLE, self.encode()).env(REPLY_VARIABLE, file);
    }

    pub(super) fn received() -> Option<Request> {
        Request::decode(&env::var(REQUEST_VARIABLE).ok()?)
    }
}

impl Reply {
    /// Returns `None` unless the test has written a whole reply to `file`.
    pub fn read(file: &Path) -> Option<Reply> {
        Reply::decode(&fs::read_to_string(file).ok()?)
    }

    /// Whoever asked takes a missing reply for a failure, so an error here needs no handling.
    pub(super) fn write_if_asked(&self) {
        if let Some(file) = env::var_os(REPLY_VARIABLE) {
            let _ = fs::write(file, self.encode());
        }
    }
}
