//! Has an exercise's test trace one call.

use std::io;
use std::path::Path;

use hanoi_check::tutor::exchange::{Recording, Reply, Request};
use hanoi_cli::text::refusal;
use hanoi_trace::Source;

use crate::course::Exercise;
use crate::trial::tester::{Asked, Tester};

/// A student's code, and what one call of it did.
pub(super) struct TracedAnswer {
    pub exercise: String,
    pub source: Source,
    pub recording: Recording,
}

impl TracedAnswer {
    pub fn new(
        exercise: &Exercise,
        folder: &Path,
        mut tester: Tester,
        size: Option<u32>,
    ) -> io::Result<TracedAnswer> {
        let exercise = exercise.name.clone();
        let reason = match tester.ask(folder, Request::Recording(size), &mut || Ok(()))? {
            Asked::Ran { reply: Some(Reply::Recorded(recording)), .. } => {
                let source = Source::read(&folder.join("src"))?;
                return Ok(TracedAnswer { exercise, source, recording: *recording });
            }
            Asked::Ran { reply: Some(Reply::Trouble(reason)), .. } => reason,
            Asked::Ran { .. } => "its test ended without a result".to_string(),
            Asked::NotBuilt(outcome) => {
                let problem =
                    format!("{exercise} does not compile:\n{}", outcome.report.trim_end());
                return Err(refusal(problem, "mend the first error, and try again"));
            }
        };
        let tip = "try another --disks, or read the report of `cargo test`";
        Err(refusal(format!("can't walk through {exercise}: {reason}"), tip))
    }
}
