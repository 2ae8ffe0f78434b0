//! A patient tutor for `cargo test`.
//!
//! An exercise has one test, which hands [`examine`] a function. That function calls the student's
//! code through an [`Exam`], smallest input first, and returns a [`Report`] for the
//! first call that goes wrong.
//!
//! ```no_run
//! use hanoi_check::{Mistake, Report, tutor};
//! # fn count_moves(n: u32) -> u64 { 1 }
//!
//! hanoi_check::cap_memory!();
//!
//! # fn main() {
//! // In the exercise's `#[test]` function:
//! tutor::examine(|exam| match exam.call("count_moves(1)", || count_moves(1))? {
//!     1 => Ok(()),
//!     _ => Err(Report::new(Mistake::BaseCase, "one disk takes one move")),
//! });
//! # }
//! ```
//!
//! The student's code runs in a child process with limits on time, memory and output. They turn
//! accidents into reports. They are no defence against code that means harm.

mod child;
mod diff;
mod exam;
mod panic;
mod recursion;
mod rules;
mod search;
mod supervisor;
mod text;
mod towers;
mod transcript;

use std::env;
use std::io;

use anstream::{AutoStream, ColorChoice};

pub use exam::Exam;
pub use panic::Panic;
pub use rules::Rules;

use crate::Report;

/// What [`cap_memory!`](crate::cap_memory) expands to needs these.
#[doc(hidden)]
pub mod memory {
    pub use cap::Cap;

    pub const LIMIT: usize = 256 << 20;
}

/// Every way to name pegs 1, 2 and 3 as `[fr, to, h]`, starting with the usual one.
pub const PEG_ORDERS: [[u8; 3]; 6] =
    [[1, 3, 2], [1, 2, 3], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];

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

/// Runs `check` in a child process. If it fails, prints one report and fails the calling test.
///
/// The child is this same test again, so call it once, and do nothing else in the test.
/// `HANOI_TIME_LIMIT` gives the time limit in seconds. With `off`, `check` runs in this process and
/// without that limit, so that a debugger stops at its breakpoints.
pub fn examine(check: fn(&mut Exam) -> Result<(), Report>) {
    if child::is_this_process() {
        child::run(check);
    }
    let failure = match env::var("HANOI_TIME_LIMIT").as_deref() {
        Ok("off") => exam::run(check, None).err(),
        setting => supervisor::run(setting.ok()).err(),
    };
    let Some(report) = failure else { return };

    // Only `print!` is caught by the test harness, so anstream decides but does not write.
    match AutoStream::auto(io::stdout()).current_choice() {
        ColorChoice::AlwaysAnsi => print!("{report}"),
        _ => print!("{}", anstream::adapter::strip_str(&report)),
    }
    // Unlike `panic!`, this adds no message and no backtrace to the report.
    std::panic::resume_unwind(Box::new(()));
}
