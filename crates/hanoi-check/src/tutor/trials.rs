//! Runs the test with edits switched on, to see how far it gets.

use std::time::Duration;

use hanoi_trace::Program;

use super::process::message::{Message, Task};
use super::process::supervisor;

/// A search ends after so many calls and rounds of loops, so it finds the same on any machine.
pub(super) const MAX_STEPS: u64 = 8_000_000;

/// A trial that ends the process, or that only the clock can stop, counts for so many.
const STEPS_OF_A_CRASH: u64 = MAX_STEPS / 3;

/// The edits that were on together, and how far the test got.
pub(super) struct Trial {
    pub edits: Vec<usize>,
    /// The case at which it failed, with its words, or `None` if it passed.
    pub end: Option<(usize, String)>,
}

impl Trial {
    pub fn reach(&self) -> Option<usize> {
        self.end.as_ref().map(|&(case, _)| case)
    }
}

/// Runs the trials, until the `steps` are used up. Each starts with `case`, which most will fail.
pub(super) fn run(
    program: &Program,
    case: usize,
    mut waiting: Vec<Vec<usize>>,
    steps: &mut u64,
    time: Duration,
) -> Vec<Trial> {
    let mut trials = Vec::new();
    while !waiting.is_empty() && *steps > 0 {
        let task = Task::Try { case, trials: waiting.clone(), steps: *steps };
        let Ok(messages) = supervisor::ask(&program.path(), &task, time) else { break };
        // If the child crashed, the trial that has no answer did that, and is left out.
        let answered = waiting.len().min(messages.len() + 1);
        if answered > messages.len() {
            *steps = steps.saturating_sub(STEPS_OF_A_CRASH);
        }
        for (edits, message) in waiting.drain(..answered).zip(messages) {
            if let Message::Tried(end, used) = message {
                *steps = steps.saturating_sub(used);
                trials.push(Trial { edits, end });
            }
        }
    }
    trials
}
