//! The probes that switch edits on, and that stop an edit which runs away.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::{panic, ptr, thread};

/// How far the stack may grow after [`refuel`]. A function with all its edits has a large frame.
pub const MAX_STACK: usize = 12 << 20;

thread_local! {
    static CHOSEN: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
    static FUEL: Cell<u64> = const { Cell::new(u64::MAX) };
    static STACK_START: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Switches on the edits with these indexes, and no others.
pub fn choose(edits: &[usize]) {
    CHOSEN.set(edits.to_vec());
}

/// Allows this many more calls and rounds of loops. Returns how many had been left.
pub fn refuel(fuel: u64) -> u64 {
    STACK_START.set(Some(stack_position()));
    FUEL.replace(fuel)
}

/// Returns which of the edits from `first` to `last` is on.
#[doc(hidden)]
pub fn chosen(first: usize, last: usize) -> Option<usize> {
    CHOSEN.with_borrow(|edits| edits.iter().copied().find(|&edit| first <= edit && edit <= last))
}

#[doc(hidden)]
pub fn typed<T>(_type: PhantomData<T>, value: T) -> T {
    value
}

#[doc(hidden)]
pub fn tick() {
    let fuel = FUEL.get();
    let is_too_deep =
        STACK_START.get().is_some_and(|start| start.abs_diff(stack_position()) > MAX_STACK);
    if (fuel == 0 || is_too_deep) && !thread::panicking() {
        panic::resume_unwind(Box::new(()));
    }
    FUEL.set(fuel.saturating_sub(1));
}

fn stack_position() -> usize {
    let local = 0_u8;
    ptr::from_ref(std::hint::black_box(&local)).addr()
}
