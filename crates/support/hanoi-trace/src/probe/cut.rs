//! The probes that cut a recursion off. A call that is cut off returns a blank value at once.
//!
//! The same probes can count the calls instead.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::switch::tick;

/// A call is cut off if this many of the same function are under way. With one, a function would
/// only have to call itself once, and could leave all the work to that call.
const NESTED: usize = 2;

// These hold for all threads, since the calls of a recursion can run on several.
static WAS_CUT: AtomicBool = AtomicBool::new(false);
static BLANK_BOOL: AtomicBool = AtomicBool::new(false);
static ALWAYS_CUT: OnceLock<String> = OnceLock::new();
static COUNTS: OnceLock<Mutex<Counts>> = OnceLock::new();

/// How often each function has been called, by its id and its name.
type Counts = BTreeMap<(usize, &'static str), usize>;

thread_local! {
    /// The function of each call that is under way.
    static UNDER_WAY: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

/// From now on, also cuts off every call of the function that has this name.
pub fn always_cut(name: &str) {
    ALWAYS_CUT.get_or_init(|| name.to_string());
}

/// From now on, cuts nothing off, and counts the calls of each function.
pub fn count_calls() {
    COUNTS.get_or_init(Mutex::default);
}

/// Returns the function that has been called most since this was last asked, and how often.
pub fn most_called() -> Option<(&'static str, usize)> {
    let counts = std::mem::take(&mut *counts()?);
    // A closure has no name.
    let named = counts.into_iter().filter(|((_, name), _)| !name.is_empty());
    named.map(|((_, name), count)| (name, count)).max_by_key(|&(_, count)| count)
}

fn counts() -> Option<MutexGuard<'static, Counts>> {
    Some(COUNTS.get()?.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Says what a call that is cut off returns, if that is a `bool`.
pub fn set_blank_bool(blank: bool) {
    BLANK_BOOL.store(blank, Ordering::Relaxed);
}

#[doc(hidden)]
pub fn blank_bool() -> bool {
    BLANK_BOOL.load(Ordering::Relaxed)
}

/// Returns whether a call has been cut off since this was last asked.
pub fn was_cut() -> bool {
    WAS_CUT.swap(false, Ordering::Relaxed)
}

/// A call is under way until this is dropped.
#[doc(hidden)]
pub struct Nested {
    pub is_cut: bool,
    outer_calls: usize,
}

#[doc(hidden)]
pub fn nest(function: usize, name: &'static str) -> Nested {
    tick();
    UNDER_WAY.with_borrow_mut(|calls| {
        if let Some(mut counts) = counts() {
            *counts.entry((function, name)).or_default() += 1;
            return Nested { is_cut: false, outer_calls: calls.len() };
        }
        let nested = calls.iter().filter(|&&other| other == function).count();
        let is_cut = nested >= NESTED || ALWAYS_CUT.get().is_some_and(|cut| cut == name);
        WAS_CUT.fetch_or(is_cut, Ordering::Relaxed);
        calls.push(function);
        Nested { is_cut, outer_calls: calls.len() - 1 }
    })
}

/// Has the next call of `function` cut off, unless one is under way.
#[doc(hidden)]
pub fn nest_apart(function: usize) -> Nested {
    UNDER_WAY.with_borrow_mut(|calls| {
        let outer_calls = calls.len();
        if !calls.contains(&function) {
            calls.extend([function; NESTED]);
        }
        Nested { is_cut: false, outer_calls }
    })
}

impl Drop for Nested {
    fn drop(&mut self) {
        UNDER_WAY.with_borrow_mut(|calls| calls.truncate(self.outer_calls));
    }
}

/// Ends the run, where there is no blank value to return.
#[doc(hidden)]
pub fn give_up() -> ! {
    panic::resume_unwind(Box::new(()))
}

/// Gives the blank value of a type. The compiler takes the first `value` that applies.
#[doc(hidden)]
pub struct Blank<T>(pub PhantomData<T>);

impl<T: Default> Blank<T> {
    pub fn value(self) -> T {
        T::default()
    }
}

#[doc(hidden)]
pub trait BlankOk<T> {
    fn value(self) -> T;
}

impl<T: Default, E> BlankOk<Result<T, E>> for Blank<Result<T, E>> {
    fn value(self) -> Result<T, E> {
        Ok(T::default())
    }
}

#[doc(hidden)]
pub trait NoBlank<T> {
    fn value(self) -> T;
}

impl<T> NoBlank<T> for &Blank<T> {
    fn value(self) -> T {
        give_up()
    }
}
