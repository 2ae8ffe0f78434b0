//! Judges moves, and explains mistakes.
//!
//! The exercises' tests are written with the `tutor` module, behind the feature of that name.

// Each feature uses a part of the shared modules.
#![cfg_attr(not(feature = "tutor"), allow(dead_code))]

mod mistake;
mod report;
mod template;
#[cfg(feature = "tutor")]
pub mod tutor;

pub use mistake::Mistake;
pub use report::Report;
