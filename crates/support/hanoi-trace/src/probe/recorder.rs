//! Writes the log of a run, and ends the run at its limits.
//!
//! The log goes out among the program's own prints, which keeps the two in their true order.
//! [`Trace::read`](crate::Trace::read) takes them apart again.

use std::cell::Cell;
use std::io::{self, Write};
use std::{panic, process, thread};

use super::show::{Shown, text_of};

/// A trace has at most this many calls, lines, returns and notes.
pub const MAX_STEPS: usize = 10_000;

/// A trace has at most this many calls waiting.
pub const MAX_DEPTH: usize = 200;

/// A log has at most this many bytes.
pub const MAX_LOG: usize = 8 << 20;

// These stand before a record, before each of its fields, and after it. Unicode sets them aside
// for a program's own use, so no text has them.
pub(crate) const START: char = '\u{fdd0}';
pub(crate) const FIELD: char = '\u{fdd1}';
pub(crate) const END: char = '\u{fdd2}';

/// What a trace is recorded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    /// A test, which goes on when the trace has ended.
    #[default]
    Test,
    /// A test that reads the log itself, so that nothing is printed.
    QuietTest,
    /// A program, which ends when the trace does.
    Program,
}

#[derive(Default)]
pub(super) struct Recorder {
    pub host: Host,
    pub log: String,
    pub steps: usize,
    pub depth: usize,
    /// The calls whose arguments are being worked out, each with the depth at which it stands.
    pub sites: Vec<(usize, usize)>,
    /// Each label, with the address of what it stands for.
    pub labels: Vec<(usize, String)>,
    /// The numbers of the values that have been seen since the last record, each after a space.
    pub seen: String,
    /// For each variable, the latest record of its value and that value's number.
    latest: Vec<(String, usize)>,
    values: usize,
    is_stopped: bool,
}

thread_local! {
    static RECORDER: Cell<Option<Box<Recorder>>> = const { Cell::new(None) };
}

/// Starts a trace.
pub fn start(host: Host) {
    let mut recorder = Recorder { host, ..Recorder::default() };
    recorder.write(&["start"]);
    RECORDER.set(Some(Box::new(recorder)));
}

/// Ends the trace, and returns its log.
pub fn finish() -> String {
    let Some(mut recorder) = RECORDER.take() else { return String::new() };
    recorder.write(&["finish"]);
    recorder.log
}

/// Lets `step` write to the log, if a trace is being recorded.
pub(super) fn record(step: &mut dyn FnMut(&mut Recorder)) {
    if !thread::panicking() && with_recorder(step) {
        panic::resume_unwind(Box::new(()));
    }
}

/// Returns whether the run has to stop.
pub(super) fn with_recorder(step: &mut dyn FnMut(&mut Recorder)) -> bool {
    // It is taken out meanwhile, since showing a value can run a `Debug` that has probes too.
    let Ok(Some(mut recorder)) = RECORDER.try_with(Cell::take) else { return false };
    if !recorder.is_stopped {
        step(&mut recorder);
        if recorder.depth >= MAX_DEPTH {
            recorder.stop(&["depth"]);
        } else if recorder.steps >= MAX_STEPS || recorder.log.len() >= MAX_LOG {
            recorder.stop(&["steps"]);
        }
    }
    let is_stopped = recorder.is_stopped;
    RECORDER.set(Some(recorder));
    is_stopped
}

impl Recorder {
    /// Writes a record. Its start is also marked on stderr, to give the prints there their place.
    pub fn write(&mut self, fields: &[&str]) {
        self.print(&format!("{START}{}{END}", joined(fields)));
        if self.host != Host::QuietTest {
            // If the reader has gone, this process is about to end too.
            let _ = io::stdout().flush();
            let _ = io::stderr().write_all(START.to_string().as_bytes());
        }
    }

    /// Writes the last record.
    pub fn stop(&mut self, fields: &[&str]) {
        self.write(fields);
        self.is_stopped = true;
        if self.host == Host::Program {
            process::exit(0);
        }
    }

    /// Writes a variable's value unless that is as it was, and adds its number to those seen.
    pub fn see(&mut self, variable: usize, value: &Shown<'_>) {
        // Whatever a `Debug` prints falls before the record's first field, where nothing is read.
        let _no_other_thread_prints = io::stdout().lock();
        self.print(&START.to_string());
        let label = self.labels.iter().find(|(address, _)| *address == value.address);
        let mut record = joined(&[
            "value",
            &variable.to_string(),
            &format!("{}+{}", value.address, value.size),
            value.type_name,
            &value.needs_drop.to_string(),
            label.map_or("", |(_, label)| label),
        ]);
        if let Some(debug) = value.debug {
            record += &joined(&[&text_of(debug)]);
        }
        if self.latest.len() <= variable {
            self.latest.resize(variable + 1, (String::new(), 0));
        }
        if self.latest[variable].0 != record {
            self.print(&record);
            self.latest[variable] = (record, self.values);
            self.values += 1;
        }
        self.print(&END.to_string());
        self.seen += &format!(" {}", self.latest[variable].1);
    }

    fn print(&mut self, text: &str) {
        self.log += text;
        if self.host != Host::QuietTest {
            let _ = io::stdout().write_all(text.as_bytes());
        }
    }
}

fn joined(fields: &[&str]) -> String {
    let mut text = String::new();
    for field in fields {
        text.push(FIELD);
        text += field;
    }
    text
}
