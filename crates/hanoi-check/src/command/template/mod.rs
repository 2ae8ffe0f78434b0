//! Finds the wrong place in a program of which only the moves are known.
//!
//! It puts each possible fault into the lecture's recursion, runs that, and keeps the faults that
//! make exactly the moves that the program made.

mod fault;
mod fit;
mod program;
mod wording;

pub(crate) use fit::{Observation, explanations};
pub(crate) use wording::explain;
