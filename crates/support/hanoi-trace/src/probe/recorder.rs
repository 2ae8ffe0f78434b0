//! Writes the log of a run, and ends the run at its limits.
//!
//! The log goes out among the program's own prints, which keeps the two in their true order.
//! [`Trace::read`](crate::Trace::read) takes them apart again.

use std::cell::Cell;
use std::io::{self, Write};
use std::{mem, panic, process, thread};

use super::look::{Access, Look, Shown, UNKNOWN};

/// A trace has at most this many calls, lines, returns and notes.
pub const MAX_STEPS: usize = 10_000;

/// A trace has at most this many calls waiting.
pub const MAX_DEPTH: usize = 200;

/// A log has at most this many bytes.
pub const MAX_LOG: usize = 8 << 20;

/// All the looks of a run take in at most this many parts, which takes a few seconds.
const MAX_WORK: usize = 5_000_000;

/// A test has less time.
const MAX_WORK_IN_TEST: usize = 2_000_000;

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
    /// How many calls of skipped functions are under way. Nothing is recorded meanwhile.
    pub skipping: usize,
    /// The calls whose arguments are being worked out, each with the depth at which it stands.
    pub sites: Vec<(usize, usize)>,
    /// Each label, with the address of what it stands for.
    pub labels: Vec<(usize, String)>,
    /// Four fields for each variable that has been seen since the last step.
    pub seen: String,
    pub look: Look,
    /// The parts that a macro may change in the step that follows.
    pub coming_doubts: Vec<usize>,
    /// The same for the latest step at each depth.
    doubts: Vec<Vec<usize>>,
    /// The log names each type once, and then gives its index here.
    types: Vec<&'static str>,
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
    recorder.write_old();
    recorder.write(&["finish"]);
    recorder.log
}

/// Writes a record from a thread that has no recorder.
pub(super) fn write_from_other_thread(fields: &[&str]) {
    let mut stdout = io::stdout().lock();
    // If the reader has gone, this process is about to end too.
    let _ = write!(stdout, "{START}{}{END}", joined(fields)).and_then(|()| stdout.flush());
}

/// Lets `step` write to the log, if a trace is being recorded.
pub(super) fn record(step: &mut dyn FnMut(&mut Recorder)) {
    let mut unless_skipping = |recorder: &mut Recorder| {
        if recorder.skipping == 0 {
            step(recorder);
        }
    };
    if !thread::panicking() && with_recorder(&mut unless_skipping) {
        panic::resume_unwind(Box::new(()));
    }
}

/// Returns whether the run has to stop.
pub(super) fn with_recorder(step: &mut dyn FnMut(&mut Recorder)) -> bool {
    // It is taken out meanwhile, since showing a value can run a `Debug` that has probes too.
    let Ok(Some(mut recorder)) = RECORDER.try_with(Cell::take) else { return false };
    if !recorder.is_stopped {
        step(&mut recorder);
        let max_work = if recorder.host == Host::Program { MAX_WORK } else { MAX_WORK_IN_TEST };
        let is_full = recorder.log.len() >= MAX_LOG || recorder.look.work >= max_work;
        if recorder.depth >= MAX_DEPTH {
            recorder.stop(&["depth"]);
        } else if recorder.steps >= MAX_STEPS || is_full {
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
        self.write_old();
        self.write(fields);
        self.is_stopped = true;
        if self.host == Host::Program {
            process::exit(0);
        }
    }

    /// Writes the record of a step, with the variables that have been seen for it.
    pub fn write_step(&mut self, kind: &str, piece: usize, site: &str) {
        self.write_old();
        let last = site.to_string() + &mem::take(&mut self.seen);
        self.write(&[kind, &piece.to_string(), &last]);
        self.doubts.resize(self.depth, Vec::new());
        self.doubts.push(mem::take(&mut self.coming_doubts));
        self.renew_doubts();
    }

    /// Notes that the running line goes on. If it has a macro, that may now change something.
    pub fn renew_doubts(&mut self) {
        if let Some(parts) = self.doubts.get(self.depth) {
            self.look.lend(parts);
        }
    }

    /// Writes which parts may have been changed unseen.
    pub fn write_old(&mut self) {
        let old = self.look.take_old();
        if !old.is_empty() {
            self.print(&format!("{START}{}{END}", joined(&["old", &listed(&old)])));
        }
    }

    /// Looks at a variable, and adds it to those seen. With no `value`, it has none any more.
    pub fn see(&mut self, variable: usize, value: Option<&Shown<'_>>, access: Access) {
        let part = value.map_or(UNKNOWN, |value| self.look_at(value, access));
        let address = value.map(|value| value.key.address);
        let label = self.labels.iter().find(|(labelled, _)| Some(*labelled) == address);
        self.seen += &joined(&[
            &variable.to_string(),
            &part.to_string(),
            if value.is_some_and(|value| value.needs_drop) { "drop" } else { "" },
            label.map_or("", |(_, label)| label),
        ]);
    }

    /// Writes the parts of `value` that have changed, and returns its number.
    pub fn look_at(&mut self, value: &Shown<'_>, access: Access) -> usize {
        // Whatever a `Debug` prints falls before the record's first field, where nothing is read.
        let _no_other_thread_prints = io::stdout().lock();
        self.print(&START.to_string());
        let root = self.look.at(value, access);
        let mut records = END.to_string();
        for number in mem::take(&mut self.look.changed) {
            let type_name = self.look.slot(number).key.type_name;
            let known = self.types.iter().position(|name| *name == type_name);
            if known.is_none() {
                records += &format!("{START}{}{END}", joined(&["type", type_name]));
                self.types.push(type_name);
            }
            let content = &self.look.slot(number).content;
            let (address, size) = content.bytes;
            let type_number = known.unwrap_or(self.types.len() - 1);
            let fields = joined(&[
                "part",
                &listed(&[number, type_number, content.left_out, address, size]),
                &format!("{:?}", content.shape),
                &content.text,
                content.names,
                &listed(&content.children),
                &content.own_text,
            ]);
            records += &format!("{START}{fields}{END}");
        }
        self.print(&records);
        root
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

fn listed(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ")
}
