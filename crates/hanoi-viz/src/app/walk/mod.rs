//! The lectures' functions, line by line. Their steps are computed, so 64 disks need no run.

mod lecture;
mod slide;
mod stepper;
#[cfg(test)]
mod tests;

pub use lecture::move_question;
pub(crate) use slide::Lesson;
pub(crate) use stepper::Stepper;
