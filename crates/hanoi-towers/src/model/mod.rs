//! The puzzle as the rest of the course sees it: pegs, whole moves and positions.

pub(crate) mod peg;
pub(crate) mod position;
pub(crate) mod puzzle;
