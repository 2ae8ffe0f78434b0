//! The judges for the exercises that are about the puzzle.

pub(super) mod moves;
pub(super) mod note;
pub(super) mod played;
pub(super) mod rules;
mod search;
pub(super) mod text;
pub(super) mod towers;
