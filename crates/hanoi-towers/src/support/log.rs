//! Where the towers write down their takes and places. It knows a tower only by its address.

use std::cell::RefCell;
use std::ptr;

/// The log ends here, so that an endless loop does not fill the memory with it.
const MAX_EVENTS: usize = 100_000;

/// One call of `take_ring` or `place_ring`, whether it was refused or not.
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
    watched: Vec<usize>,
    events: Vec<Event>,
    listener: Option<fn(&[Event])>,
}

thread_local! {
    static LOG: RefCell<Option<Log>> = const { RefCell::new(None) };
}

pub fn start<Tower>(towers: &[Tower]) {
    let watched = towers.iter().map(address).collect();
    LOG.set(Some(Log { watched, events: Vec::new(), listener: None }));
}

pub fn listen(listener: fn(&[Event])) {
    LOG.with_borrow_mut(|log| log.iter_mut().for_each(|log| log.listener = Some(listener)));
}

pub fn stop() -> Vec<Event> {
    LOG.take().unwrap_or_default().events
}

pub fn take<Tower>(from: &Tower, size: Option<u32>) {
    add(address(from), |tower| Event::Take { tower, size });
}

pub fn place<Tower>(on: &Tower, size: u32) {
    add(address(on), |tower| Event::Place { tower, size });
}

fn address<Tower>(tower: &Tower) -> usize {
    ptr::from_ref(tower).addr()
}

fn add(address: usize, event: impl FnOnce(Option<usize>) -> Event) {
    LOG.with_borrow_mut(|log| {
        let Some(log) = log else { return };
        if log.events.len() < MAX_EVENTS {
            let tower = log.watched.iter().position(|&watched| watched == address);
            log.events.push(event(tower));
            log.listener.inspect(|listener| listener(&log.events));
        }
    });
}
