//! A log of every take and place, so that a test can see what a function did with its towers.

use std::cell::RefCell;
use std::ptr;

use crate::{Ring, Tower};

/// The log ends here, so that an endless loop does not fill the memory with it.
const MAX_EVENTS: usize = 100_000;

/// One call of [`Tower::take_ring`] or [`Tower::place_ring`], whether it was refused or not.
///
/// `tower` is an index into the watched towers, or `None` for any other tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A call of `take_ring`.
    Take {
        /// The tower that was asked.
        tower: Option<usize>,
        /// The size of its top ring, if it had one.
        size: Option<u32>,
    },
    /// A call of `place_ring`.
    Place {
        /// The tower that was asked.
        tower: Option<usize>,
        /// The size of the ring that was offered.
        size: u32,
    },
}

#[derive(Default)]
struct Log {
    /// A tower's name changes from call to call, but its address does not.
    watched: Vec<*const Tower>,
    events: Vec<Event>,
}

thread_local! {
    static LOG: RefCell<Option<Log>> = const { RefCell::new(None) };
}

/// Starts a new log on this thread. `towers` must stay where they are until [`stop`].
pub fn start(towers: &[Tower]) {
    let watched = towers.iter().map(ptr::from_ref).collect();
    let events = Vec::new();
    LOG.set(Some(Log { watched, events }));
}

/// Ends the log, and returns its first 100,000 events.
pub fn stop() -> Vec<Event> {
    LOG.take().unwrap_or_default().events
}

pub(crate) fn take(from: &Tower) {
    let size = from.top();
    add(from, |tower| Event::Take { tower, size });
}

pub(crate) fn place(on: &Tower, ring: &Ring) {
    let size = ring.size();
    add(on, |tower| Event::Place { tower, size });
}

fn add(tower: &Tower, event: impl FnOnce(Option<usize>) -> Event) {
    LOG.with_borrow_mut(|log| match log {
        Some(Log { watched, events }) if events.len() < MAX_EVENTS => {
            events.push(event(watched.iter().position(|&it| ptr::eq(it, tower))));
        }
        _ => {}
    });
}
