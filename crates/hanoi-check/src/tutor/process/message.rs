//! What the supervisor asks of the child, and what the child answers.
//!
//! An answer goes out among the student's prints, between two copies of a random mark that no
//! print contains by accident.

use std::io::{self, Write};

use hanoi_trace::json;
use hanoi_trace::json::Json;

use crate::Report;
use crate::tutor::case::Case;
use crate::tutor::demand::{Demand, Effect, Method};
use crate::tutor::puzzle::played::PlayedMoves;

/// Set in the child's environment, to its mark and its task.
pub(super) const TASK_VARIABLE: &str = "HANOI_TUTOR_TASK";

/// A case is given by its index, and a trial by the indexes of its edits.
#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// To find the first case that fails.
    Verdict,
    /// To name the cases, and to trace those whose size is from the one number to the other.
    Survey(Option<(u32, u32)>),
    /// To trace this case.
    Trace(usize),
    /// To trace this case, or a smaller call in it that goes wrong by itself.
    Deepest(usize),
    /// To see what the cases give with a recursion cut off.
    Cut(Demand),
    /// To find the first case that makes too many calls.
    Count,
    /// To see how far each trial gets. No trial starts once so many `steps` have been taken.
    Try { case: usize, trials: Vec<Vec<usize>>, steps: u64 },
}

/// The first case that went wrong.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub case: usize,
    /// As the test words it.
    pub call: String,
    pub report: Report,
    /// Whether the process ended, or was stopped, before the call came back.
    pub is_crash: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// This call of the student's code is about to be made.
    Call(String),
    /// The question to ask if the time or the memory runs out from here on.
    LimitQuestion(String),
    Method(Method),
    /// The end of a run with a recursion cut off.
    Cut(Effect),
    Case(Case),
    /// The case to trace has come back. Its log is among the prints.
    Traced(Option<PlayedMoves>),
    /// The log of the deepest call that goes wrong.
    Log(String),
    /// The end of a trial: the case at which it failed, with its words, and the steps that it took.
    Tried(Option<(usize, String)>, u64),
    /// The end of a run.
    Passed,
    Failed(Failure),
}

json!(enum Task {
    Verdict,
    Survey(sizes),
    Trace(case),
    Deepest(case),
    Cut(demand),
    Count,
    Try { case, trials, steps },
});
json!(struct Failure { case, call, report, is_crash });
json!(
    enum Message {
        Call(call),
        LimitQuestion(question),
        Method(method),
        Cut(effect),
        Case(case),
        Traced(moves),
        Log(log),
        Tried(end, steps),
        Passed,
        Failed(failure),
    }
);

impl Message {
    pub fn send(&self, mark: &str) {
        let framed = format!("{mark}{}{mark}", self.encode());
        // If the supervisor has gone, this process is about to end too.
        let _ = io::stdout().write_all(framed.as_bytes()).and_then(|()| io::stdout().flush());
        // So that the prints on both streams can be put down to their calls.
        if let Message::Call(_) = self {
            let _ = io::stderr().write_all(framed.as_bytes());
        }
    }
}
