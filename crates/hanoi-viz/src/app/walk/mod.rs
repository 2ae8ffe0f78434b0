//! A function's run, line by line. Nothing here needs a terminal.
//!
//! A [`Place`] is a step of some run. A [`Scene`] is what there is to show at that place, and both
//! the full screen and the web page are drawn from it. The places in a lesson's run are computed
//! here. Those in a student's run are read from a trace, by `hanoi-course`.

mod lecture;
mod place;
mod scene;
mod slide;
mod stepper;
#[cfg(test)]
mod tests;

pub use place::{Direction, Place};
pub use scene::{Frame, Question, Scene, SourceLine, Value};
pub(crate) use slide::Lesson;
pub(crate) use stepper::Stepper;
