//! The probes that record a trace.

use std::cell::RefCell;
use std::{panic, ptr, thread};

use crate::trace::{Event, Stop, Trace, Value};

/// A trace has at most this many events.
pub const MAX_STEPS: usize = 10_000;

/// A trace has at most this many calls waiting.
pub const MAX_DEPTH: usize = 200;

#[derive(Default)]
struct Recorder {
    trace: Trace,
    depth: usize,
    /// The calls whose arguments are being worked out, each with the depth at which it stands.
    sites: Vec<(usize, usize)>,
}

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
    static LABELS: RefCell<Vec<(usize, String)>> = const { RefCell::new(Vec::new()) };
}

/// Starts a trace.
pub fn start() {
    RECORDER.set(Some(Recorder::default()));
}

/// Ends the trace, and returns it.
pub fn finish() -> Trace {
    LABELS.take();
    RECORDER.take().unwrap_or_default().trace
}

/// Puts `text` into the trace, if one is being recorded.
pub fn note(text: impl FnOnce() -> String) {
    record(|_| Some(Event::Note(text())));
}

/// Shows each `&mut` to `value` as `label`. Two empty lists look the same, but are not.
pub fn label<T>(value: &T, label: String) {
    if RECORDER.with_borrow(Option::is_some) {
        LABELS.with_borrow_mut(|labels| labels.push((ptr::from_ref(value).addr(), label)));
    }
}

#[doc(hidden)]
pub fn label_of<T: ?Sized>(value: &T) -> Option<String> {
    let address = ptr::from_ref(value).addr();
    LABELS.with_borrow(|labels| {
        labels.iter().find(|(labelled, _)| *labelled == address).map(|(_, label)| label.clone())
    })
}

#[doc(hidden)]
pub type Shown = Vec<(&'static str, Option<String>)>;

#[doc(hidden)]
pub fn enter(function: usize, arguments: impl FnOnce() -> Shown) {
    record(|recorder| {
        let site = recorder.sites.last().filter(|&&(_, depth)| depth == recorder.depth);
        let site = site.map(|&(site, _)| site);
        recorder.depth += 1;
        Some(Event::Enter { function, site, arguments: values(arguments()) })
    });
}

#[doc(hidden)]
pub fn leave(shown: impl FnOnce() -> (Option<String>, Shown)) {
    record(|recorder| {
        // A `?` among a call's arguments leaves without coming back.
        recorder.sites.retain(|&(_, depth)| depth < recorder.depth);
        recorder.depth = recorder.depth.saturating_sub(1);
        let (result, after) = shown();
        Some(Event::Leave { result, after: values(after) })
    });
}

/// Runs a function's body as a closure, which catches its `return` and its `?`.
#[doc(hidden)]
pub fn body<T>(body: impl FnOnce() -> T) -> T {
    body()
}

#[doc(hidden)]
pub fn at(piece: usize) {
    record(|_| Some(Event::Line(piece)));
}

#[doc(hidden)]
pub fn calling(site: usize) {
    record(|recorder| {
        recorder.sites.push((site, recorder.depth));
        None
    });
}

#[doc(hidden)]
pub fn called<T>(_calling: (), result: T) -> T {
    record(|recorder| {
        recorder.sites.pop();
        None
    });
    result
}

#[doc(hidden)]
pub fn input() {
    record(|recorder| {
        recorder.trace.stop = Some(Stop::Input);
        None
    });
}

fn values(shown: Shown) -> Vec<Value> {
    shown.into_iter().map(|(name, text)| Value { name: name.to_string(), text }).collect()
}

fn record(step: impl FnOnce(&mut Recorder) -> Option<Event>) {
    if thread::panicking() {
        return;
    }
    // It is taken out meanwhile, since showing a value can run a `Debug` that has probes too.
    let Some(mut recorder) = RECORDER.take() else { return };
    if recorder.trace.stop.is_none() {
        let event = step(&mut recorder);
        recorder.trace.events.extend(event);
        if recorder.depth >= MAX_DEPTH {
            recorder.trace.stop = Some(Stop::Depth);
        } else if recorder.trace.events.len() >= MAX_STEPS {
            recorder.trace.stop = Some(Stop::Steps);
        }
    }
    let is_stopped = recorder.trace.stop.is_some();
    RECORDER.set(Some(recorder));
    if is_stopped {
        panic::resume_unwind(Box::new(()));
    }
}
