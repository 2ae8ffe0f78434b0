//! One call that a test makes, and how much of the code it shows.

use std::collections::HashSet;

use hanoi_trace::{Event, Trace, fingerprint, json};

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub index: usize,
    /// As the test words it.
    pub call: String,
    pub size: u32,
    /// How many different lines it runs, if it has been tried.
    pub lines: usize,
    /// How many different calls it makes.
    pub calls: usize,
}

json!(struct Case { index, call, size, lines, calls });

impl Case {
    pub fn new(index: usize, call: String, size: u32, trace: &Trace) -> Case {
        let mut lines = HashSet::new();
        let mut calls = HashSet::new();
        for event in &trace.events {
            match event {
                Event::Line { piece, .. } => _ = lines.insert(piece),
                Event::Enter { function, .. } => {
                    let arguments = trace.seen(event).map(|(seen, value)| {
                        (&seen.label, value.filter(|_| seen.label.is_none()).and_then(fingerprint))
                    });
                    let arguments: Vec<_> = arguments.collect();
                    calls.insert((function, arguments));
                }
                _ => {}
            }
        }
        Case { index, call, size, lines: lines.len(), calls: calls.len() }
    }
}
