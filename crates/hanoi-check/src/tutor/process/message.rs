//! What the supervisor asks of the child, and what the child answers.
//!
//! An answer goes out among the student's prints, between two copies of a random mark that no
//! print contains by accident.

use std::io::{self, Write};

use hanoi_trace::json;
use hanoi_trace::json::Json;

use crate::Report;
use crate::tutor::case::Case;
use crate::tutor::puzzle::played::PlayedMoves;

/// Set in the child's environment, to its mark and its task.
pub(super) const TASK_VARIABLE: &str = "HANOI_TUTOR_TASK";

/// A case is given by its index, and a trial by the indexes of its edits.
#[derive(Clone, Debug)]
pub(crate) enum Task {
    Run(Purpose),
    Try { case: usize, trials: Vec<Vec<usize>> },
}

/// Why a test is run. A case is given by its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To find the first case that fails.
    #[default]
    Verdict,
    /// To name the cases, and to trace those whose size is from the one number to the other.
    Survey(Option<(u32, u32)>),
    /// To trace this case.
    Trace(usize),
    /// To see how far an edit gets.
    Trial,
    /// To see whether an edit mends this case, and to try no other.
    TrialOf(usize),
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
    /// To be shown if the test passes.
    Warning(String),
    Case(Case),
    /// The case to trace has come back. Its log is among the prints.
    Traced(Option<PlayedMoves>),
    /// The end of a run, or of one trial.
    Passed,
    Failed(Failure),
}

json!(enum Task { Run(purpose), Try { case, trials } });
json!(
    enum Purpose {
        Verdict,
        Survey(sizes),
        Trace(case),
        Trial,
        TrialOf(case),
    }
);
json!(struct Failure { case, call, report, is_crash });
json!(
    enum Message {
        Call(call),
        LimitQuestion(question),
        Warning(text),
        Case(case),
        Traced(moves),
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
