//! Judges moves, and explains mistakes.
//!
//! The exercises' tests are written with the `tutor` module, behind the feature of that name.

// Each feature uses a part of the shared modules.
#![cfg_attr(not(all(feature = "cli", feature = "tutor")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
pub mod cli;
mod mistake;
#[cfg(feature = "cli")]
mod reader;
mod report;
mod template;
#[cfg(feature = "tutor")]
pub mod tutor;
#[cfg(feature = "cli")]
mod verdict;

pub use mistake::Mistake;
pub use report::Report;
