//! The program around the lesson: its command line, its screens and its exports.
//!
//! What is public here is for the course's other crates.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod export;
#[cfg(feature = "cli")]
mod game;
#[cfg(feature = "cli")]
pub mod keys;
#[cfg(feature = "cli")]
mod look;
#[cfg(feature = "cli")]
pub(crate) mod outline;
#[cfg(feature = "cli")]
pub(crate) mod printer;
#[cfg(feature = "cli")]
pub mod screen;
pub(crate) mod shortest;
#[cfg(feature = "cli")]
pub mod signals;
#[cfg(feature = "cli")]
pub mod walk;
