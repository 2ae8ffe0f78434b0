//! What the course's commands share. It knows nothing of the puzzle.

#[cfg(feature = "cli")]
pub mod command;
#[cfg(feature = "interactive")]
pub mod file;
#[cfg(feature = "interactive")]
pub mod keys;
#[cfg(feature = "cli")]
pub mod look;
#[cfg(feature = "interactive")]
pub mod seal;
#[cfg(feature = "interactive")]
pub mod signals;
#[cfg(feature = "cli")]
pub mod terminal;
pub mod text;
