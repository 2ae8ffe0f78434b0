//! Judges moves, and explains mistakes.
//!
//! The exercises' tests are written with the `tutor` module, behind the feature of that name.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod command;
#[cfg_attr(
    not(all(feature = "cli", feature = "tutor")),
    allow(dead_code, reason = "the command and the tutor each use only a part of it")
)]
mod diagnosis;
#[cfg(feature = "tutor")]
pub mod tutor;

pub use diagnosis::mistake::Mistake;
pub use diagnosis::report::Report;
