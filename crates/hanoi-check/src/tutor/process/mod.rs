//! The student's code runs in a child process, which is the same test again.

pub(super) mod child;
pub(super) mod message;
pub(super) mod supervisor;
mod transcript;
