//! Judges moves, and explains mistakes.
//!
//! The exercises' tests are written with the `tutor` module, behind the feature of that name.

#[cfg(feature = "cli")]
mod command;
mod diagnosis;
#[cfg(feature = "tutor")]
pub mod tutor;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use command::cli;
pub use diagnosis::mistake::Mistake;
pub use diagnosis::report::Report;
