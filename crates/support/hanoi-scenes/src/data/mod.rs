//! Says what to draw of the data at one step. The types decide, so nothing is guessed.
//!
//! `structures` finds each list, map and tree once, however many variables lead to it. `tables` and
//! `nodes` turn them into figures, and `marks` shows where each call points into those.

mod figures;
mod indexes;
mod marks;
mod nodes;
mod structures;
mod tables;

pub(crate) use figures::figures;
pub(crate) use indexes::Indexes;
pub(crate) use structures::Structures;
