//! Ready-made checks for the exercises that are about the puzzle.

pub(super) mod moves;
pub(super) mod replay;
pub(super) mod rules;
mod search;
mod text;
mod towers;
