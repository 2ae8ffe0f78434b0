//! Reads moves from text. It knows no rule of the puzzle, so it never asks whether a move is legal.

mod digits;
#[cfg(feature = "cli")]
mod reader;

pub use digits::from_digits;
#[cfg(feature = "cli")]
pub use reader::{List, Listed, Notes, Pattern, PegNames, Reader, Reading};
