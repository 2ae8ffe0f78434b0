//! A run that has been traced, and how an exercise's test is asked for one.

use std::io;
use std::path::Path;

use hanoi_check::tutor::exchange::{Fault, PlayedMoves, Recording, Reply, Request};
use hanoi_cli::text::{refusal, shortened};
use hanoi_trace::probe::{MAX_DEPTH, MAX_LOG, MAX_STEPS};
use hanoi_trace::{Source, Stop, Trace};

use crate::course::Exercise;
use crate::trial::tester::{Asked, Tester};

/// Some code, and what one run of it did. At least one of its functions was called.
pub(super) struct TracedRun {
    /// The exercise, or the file.
    pub name: String,
    /// What was run, such as `fib(5)`.
    pub call: String,
    pub source: Source,
    pub trace: Trace,
    /// A sentence on how it ends, unless the trace has a stop or a panic.
    pub ending: String,
    /// Only a test knows of moves, and of what is wrong.
    pub moves: Option<PlayedMoves>,
    pub fault: Option<Fault>,
}

impl TracedRun {
    pub fn of_test(
        exercise: &Exercise,
        folder: &Path,
        mut tester: Tester,
        size: Option<u32>,
    ) -> io::Result<TracedRun> {
        let name = exercise.name.clone();
        // Once the code has run, a link to any other file could lie in its place.
        let source = Source::read(&folder.join("src"));
        let reason = match tester.ask(folder, Request::Recording(size), &mut || Ok(()))? {
            Asked::Ran { reply: Some(Reply::Recorded(recording)), .. } => {
                let source = source?;
                let Recording { call, trace, ending, moves, fault, .. } = *recording;
                return Ok(TracedRun { name, call, source, trace, ending, moves, fault });
            }
            Asked::Ran { reply: Some(Reply::Trouble(reason)), .. } => reason,
            Asked::Ran { .. } => "its test ended without a result".to_string(),
            Asked::NotBuilt(outcome) => {
                let problem = format!("{name} does not compile:\n{}", outcome.report.trim_end());
                return Err(refusal(problem, "mend that, and try again"));
            }
        };
        let tip = "try another --disks, or read the report of `cargo test`";
        Err(refusal(format!("can't walk through {name}: {reason}"), tip))
    }

    /// Says why there is no further step.
    pub fn last_words(&self) -> String {
        match self.trace.stop {
            Some(Stop::Depth) => format!(
                "The trace stops here: {MAX_DEPTH} calls are waiting, and none has an answer yet."
            ),
            Some(Stop::Steps) => format!(
                "The trace stops here, at its limit of {MAX_STEPS} steps (lines, calls and returns) \
                 or {} MiB of values.",
                MAX_LOG >> 20
            ),
            Some(Stop::Input) => "The trace stops here: the code waits for the keyboard.".into(),
            None => match &self.trace.panic {
                Some(panic) => format!(
                    "It panics here: {}.",
                    shortened(&panic.message.replace('\n', " "), 200)
                ),
                None => self.ending.clone(),
            },
        }
    }
}
