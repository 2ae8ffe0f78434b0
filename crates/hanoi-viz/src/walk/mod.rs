//! A lesson's function, line by line. Nothing here needs a terminal.
//!
//! A [`Stepper`] is a place in the run. A [`Scene`] is what there is to show at that place, and
//! both the full screen and the web page are drawn from it.

mod lesson;
mod quiz;
mod scene;
mod stepper;
#[cfg(test)]
mod tests;

pub(crate) use lesson::{Lesson, Phase};
pub(crate) use quiz::Question;
pub(crate) use scene::{Scene, Text};
pub(crate) use stepper::{Direction, Stepper};
