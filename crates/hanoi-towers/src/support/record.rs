//! A log of every take and place, so that a test can see what a function did with its towers.

use super::log;
pub use super::log::Event;
use crate::Tower;

/// Starts a new log on this thread. `towers` must stay where they are until [`stop`].
pub fn start(towers: &[Tower]) {
    log::start(towers);
}

/// Shows `listener` the log after each new event, until [`stop`].
pub fn listen(listener: fn(&[Event])) {
    log::listen(listener);
}

/// Ends the log, and returns its first 100,000 events.
pub fn stop() -> Vec<Event> {
    log::stop()
}
