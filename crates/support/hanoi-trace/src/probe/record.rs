//! The probes that record a trace. Each number is the id of a piece.

// A crate with `#![no_std]` has no other path to it in every edition.
#[doc(hidden)]
pub use std::fmt::Debug;
use std::sync::{Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::{panic, ptr};

use super::look::{Access, Shown, View};
use super::recorder::{Host, record, start, with_recorder, write_from_other_thread};

/// The thread on which a program has started its trace.
static TRACED_THREAD: OnceLock<ThreadId> = OnceLock::new();

/// Puts `text` into the trace, if one is being recorded.
pub fn note(text: impl Fn() -> String) {
    record(&mut |recorder| {
        recorder.steps += 1;
        recorder.write(&["note", &text()]);
    });
}

/// Shows each `&mut` to `value` as `label`. Two empty lists look the same, but are not.
pub fn label<T>(value: &T, label: &str) {
    let address = ptr::from_ref(value).addr();
    record(&mut |recorder| recorder.labels.push((address, label.to_string())));
}

/// Starts the trace of a program, which a panic ends. Returns `false` if it has been started.
#[doc(hidden)]
pub fn start_program() -> bool {
    let traced_thread = thread::current().id();
    if TRACED_THREAD.set(traced_thread).is_err() {
        return false;
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let text = info.payload().downcast_ref::<String>().map(String::as_str);
        let message = text.or(info.payload().downcast_ref::<&str>().copied()).unwrap_or("");
        let (file, line) = info.location().map_or(("", 0), |at| (at.file(), at.line()));
        with_recorder(&mut |recorder| recorder.stop(&["panic", message, file, &line.to_string()]));
        if thread::current().id() != traced_thread {
            usual_hook(info);
        }
    }));
    start(Host::Program);
    true
}

/// Ends the trace of a program with the value of the expression that was asked for.
#[doc(hidden)]
pub fn finish_program(value: Shown<'_>) {
    record(&mut |recorder| {
        let part = recorder.look_at(&value, Access::Read);
        recorder.stop(&["answer", &part.to_string()]);
    });
}

/// The variables that are seen belong to the `enter`, the `at` or the `returning` that follows.
#[doc(hidden)]
pub fn see(variable: usize, value: Shown<'_>, is_lent: bool) {
    let access = if is_lent { Access::Write } else { Access::Read };
    record(&mut |recorder| recorder.see(variable, Some(&value), access));
}

/// Like `see`. What the variable can change is in doubt in each call that its line makes.
#[doc(hidden)]
pub fn see_before_macro(variable: usize, value: Shown<'_>, is_mutable: bool) {
    see(variable, value, is_mutable);
    record(&mut |recorder| recorder.coming_doubts.append(&mut recorder.look.writable));
}

/// Stands in the place of `see` where the variable's borrow has ended.
#[doc(hidden)]
pub fn ended(variable: usize) {
    record(&mut |recorder| recorder.see(variable, None, Access::Read));
}

/// Looks at these places in the middle of a line, and returns the parts that can be changed there.
/// If they are `lent_at_once`, they are in doubt from now on.
#[doc(hidden)]
pub fn glance(places: &[Shown<'_>], lent_at_once: bool) -> Vec<usize> {
    let mut parts = Vec::new();
    record(&mut |recorder| {
        for place in places {
            recorder.look_at(place, Access::Write);
            parts.append(&mut recorder.look.writable);
        }
        if lent_at_once {
            recorder.look.lend(&parts);
        }
    });
    parts
}

/// Stands before a field that is given away. A `Copy` type needs no drop, and stays.
#[doc(hidden)]
pub fn given(field: Shown<'_>) {
    if field.needs_drop {
        let hole = Shown { view: View::Moved, ..field };
        record(&mut |recorder| _ = recorder.look_at(&hole, Access::Read));
    }
}

/// Stands around a call that has no probes. The `parts` are in doubt until they are seen again.
#[doc(hidden)]
pub fn lent<T>(parts: Vec<usize>, result: T) -> T {
    lend(&parts);
    result
}

fn lend(parts: &[usize]) {
    record(&mut |recorder| recorder.look.lend(parts));
}

#[doc(hidden)]
pub fn then<T>(result: T, _glance: Vec<usize>) -> T {
    result
}

/// A call is under way until this is dropped.
#[doc(hidden)]
pub struct Running(());

#[doc(hidden)]
pub fn enter(function: usize) -> Running {
    if TRACED_THREAD.get().is_some_and(|&traced| traced != thread::current().id()) {
        runs_on_other_thread(function);
    }
    record(&mut |recorder| {
        let site = match recorder.sites.last() {
            Some(&(site, depth)) if depth == recorder.depth => site.to_string(),
            _ => String::new(),
        };
        recorder.depth += 1;
        recorder.steps += 1;
        recorder.write_step("enter", function, &site);
    });
    Running(())
}

/// Says so once for each function.
fn runs_on_other_thread(function: usize) {
    static TOLD: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    let Ok(mut told) = TOLD.lock() else { return };
    if !told.contains(&function) {
        told.push(function);
        // Another thread may wait for this lock while it prints.
        drop(told);
        write_from_other_thread(&["thread", &function.to_string()]);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        record(&mut |recorder| {
            // A `?` among a call's arguments leaves without coming back.
            while recorder.sites.last().is_some_and(|&(_, depth)| depth >= recorder.depth) {
                recorder.sites.pop();
            }
            recorder.depth = recorder.depth.saturating_sub(1);
            recorder.steps += 1;
            recorder.write_old();
            recorder.write(&["leave"]);
            recorder.renew_doubts();
        });
    }
}

/// Nothing is recorded until this is dropped.
#[doc(hidden)]
pub struct Skipping(());

#[doc(hidden)]
pub fn skip() -> Skipping {
    with_recorder(&mut |recorder| recorder.skipping += 1);
    Skipping(())
}

impl Drop for Skipping {
    fn drop(&mut self) {
        with_recorder(&mut |recorder| recorder.skipping -= 1);
    }
}

#[doc(hidden)]
pub fn returning(piece: usize, result: Shown<'_>) {
    record(&mut |recorder| {
        let part = recorder.look_at(&result, Access::Read);
        recorder.write_step("return", piece, &part.to_string());
    });
}

#[doc(hidden)]
pub fn at(piece: usize) {
    record(&mut |recorder| {
        recorder.steps += 1;
        recorder.write_step("line", piece, "");
    });
}

#[doc(hidden)]
pub fn moves(variable: usize, piece: usize, is_partial: bool) {
    record(&mut |recorder| {
        let is_partial = is_partial.to_string();
        recorder.write(&["moves", &variable.to_string(), &piece.to_string(), &is_partial]);
    });
}

#[doc(hidden)]
pub fn tested(condition: usize, is_true: bool) -> bool {
    record(&mut |recorder| {
        recorder.write(&["tested", &condition.to_string(), &is_true.to_string()]);
    });
    is_true
}

#[doc(hidden)]
pub fn calling(site: usize) {
    record(&mut |recorder| recorder.sites.push((site, recorder.depth)));
}

#[doc(hidden)]
pub fn called<T>(_calling: (), result: T) -> T {
    forget_site();
    result
}

fn forget_site() {
    record(&mut |recorder| _ = recorder.sites.pop());
}

/// A test has no keyboard, so it would wait here for ever.
#[doc(hidden)]
pub fn input() {
    record(&mut |recorder| {
        if recorder.host != Host::Program {
            recorder.stop(&["input"]);
        }
    });
}

/// Does what `?` does in a function that returns `Early`, but hands over what it would return.
#[doc(hidden)]
pub trait Try<Early> {
    type Value;

    fn branch(self) -> Result<Self::Value, Early>;
}

impl<T, U> Try<Option<U>> for Option<T> {
    type Value = T;

    fn branch(self) -> Result<T, Option<U>> {
        self.ok_or(None)
    }
}

impl<T, E, U, F: From<E>> Try<Result<U, F>> for Result<T, E> {
    type Value = T;

    fn branch(self) -> Result<T, Result<U, F>> {
        self.map_err(|error| Err(error.into()))
    }
}
