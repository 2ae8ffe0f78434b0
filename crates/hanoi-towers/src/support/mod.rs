//! What the commands and the exercises' tests need from this crate. It is no part of the lesson.

#[cfg(feature = "cli")]
pub mod args;
pub mod observer;
#[cfg(feature = "cli")]
pub mod printer;
