//! Turns a trace of any Rust code into the scenes of a walkthrough. It knows nothing of the puzzle.
//!
//! A [`Walkthrough`] cuts a [`RecordedRun`] into [`Step`]s. A [`TracedPlace`] is one of them, in the
//! form that `hanoi-walk` plays.

mod calls;
mod data;
mod frames;
mod narration;
mod place;
mod quiz;
mod repeats;
mod run;
mod steps;
mod substitution;
mod tree;
mod walkthrough;

pub use place::TracedPlace;
pub use run::{Bug, RecordedRun};
pub use steps::{Step, What};
pub use tree::write_calls;
pub use walkthrough::{Moves, Walkthrough};
