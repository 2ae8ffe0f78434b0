//! A patient tutor for `cargo test`.
//!
//! An exercise has one test, which hands [`examine`] a function. That function calls the student's
//! code through an [`Exam`], smallest input first, and only says what is right. For the first call
//! that goes wrong, the tutor traces the student's code and looks for the faulty line.
//!
//! ```no_run
//! use hanoi_check::tutor;
//! # fn count_moves(n: u32) -> u64 { 1 }
//!
//! hanoi_check::cap_memory!();
//!
//! # fn main() {
//! // In the exercise's `#[test]` function:
//! tutor::examine(|exam| {
//!     exam.check_value(1, "count_moves(1)", || count_moves(1), 1)?;
//!     exam.check_value(2, "count_moves(2)", || count_moves(2), 3)
//! });
//! # }
//! ```
//!
//! The student's code runs in a child process with limits on time, memory and output. They turn
//! accidents into reports. They are no defence against code that means harm.

mod call_limit;
mod case;
mod checks;
mod demand;
mod diff;
mod exam;
mod examine;
#[doc(hidden)]
pub mod exchange;
mod inside;
mod method;
mod panic;
mod process;
mod purpose;
mod puzzle;
#[doc(hidden)]
pub mod recorded;
mod recording;
mod recursion;
mod smaller_call;
mod stale;
mod strictness;
mod trials;
mod walked_case;

pub use exam::Exam;
pub use examine::examine;
pub use puzzle::moves::{PEG_ORDERS, note_move};
pub use puzzle::rules::Rules;
pub use smaller_call::SmallerCall;

pub use crate::diagnosis::report::Panic;

/// Returns a source of random inputs that gives the same ones on every run and every machine.
///
/// Ask it for `u8`, `u32` and the like, and not for `usize`, whose width differs among machines.
pub fn seeded() -> fastrand::Rng {
    fastrand::Rng::with_seed(1883)
}

/// What [`cap_memory!`](crate::cap_memory) expands to needs these.
#[doc(hidden)]
pub mod memory {
    pub use cap::Cap;

    pub use super::process::supervisor::MEMORY_LIMIT as LIMIT;
}

/// Limits a test's memory to 256 MiB. Write it once, at the top level of the test's file.
///
/// It is a macro because a program has one allocator, and a library must not choose it.
#[macro_export]
macro_rules! cap_memory {
    () => {
        #[global_allocator]
        static ALLOCATOR: $crate::tutor::memory::Cap<::std::alloc::System> =
            $crate::tutor::memory::Cap::new(::std::alloc::System, $crate::tutor::memory::LIMIT);
    };
}
