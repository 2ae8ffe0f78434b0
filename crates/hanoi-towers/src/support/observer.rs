//! Lets a program see each take and each place, in a function that has no way to report them.

use std::cell::{Cell, RefCell};
use std::ptr;

/// One call of `take_ring` or `place_ring`, whether it was refused or not.
///
/// `tower` is an index into the observed towers, or `None` for any other tower.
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

/// The towers of this thread are observed until this is dropped.
#[must_use]
pub struct Observing(());

struct Observer {
    /// A tower's name changes from call to call, but its address does not.
    addresses: Vec<usize>,
    listener: Box<dyn FnMut(Event)>,
}

thread_local! {
    static OBSERVER: RefCell<Option<Observer>> = const { RefCell::new(None) };
    /// This is quicker to ask than `OBSERVER`, and each take and place has to ask.
    static IS_OBSERVED: Cell<bool> = const { Cell::new(false) };
    static PLACES: Cell<u64> = const { Cell::new(0) };
}

/// Tells `listener` of each event from now on. The `towers` must stay where they are meanwhile.
pub fn observe<Tower>(towers: [&Tower; 3], listener: impl FnMut(Event) + 'static) -> Observing {
    let addresses = towers.map(address).to_vec();
    OBSERVER.set(Some(Observer { addresses, listener: Box::new(listener) }));
    IS_OBSERVED.set(true);
    Observing(())
}

impl Drop for Observing {
    fn drop(&mut self) {
        IS_OBSERVED.set(false);
        OBSERVER.set(None);
    }
}

/// Returns how often this thread has called `place_ring`, observed or not.
pub fn places() -> u64 {
    PLACES.get()
}

/// `top` is asked only if somebody listens, because asking would slow the recursion down.
#[inline]
pub(crate) fn take<Tower>(from: &Tower, top: impl FnOnce(&Tower) -> Option<u32>) {
    if IS_OBSERVED.get() {
        tell(address(from), move |tower| Event::Take { tower, size: top(from) });
    }
}

#[inline]
pub(crate) fn place<Tower>(on: &Tower, size: u32) {
    PLACES.set(PLACES.get() + 1);
    if IS_OBSERVED.get() {
        tell(address(on), move |tower| Event::Place { tower, size });
    }
}

fn address<Tower>(tower: &Tower) -> usize {
    ptr::from_ref(tower).addr()
}

#[cold]
#[inline(never)]
fn tell(address: usize, event: impl FnOnce(Option<usize>) -> Event) {
    OBSERVER.with_borrow_mut(|observer| {
        if let Some(Observer { addresses, listener }) = observer {
            listener(event(addresses.iter().position(|&known| known == address)));
        }
    });
}
