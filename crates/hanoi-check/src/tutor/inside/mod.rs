//! Looks inside a call that went wrong, to find the faulty line.
//!
//! There are two kinds of evidence: what the trace shows outright (`facts`), and a small edit that
//! makes the test pass (`repair`). The student is shown the line, and never the edit.

mod facts;
mod finding;
mod look;
mod repair;
pub(super) mod snippet;
mod story;

pub(super) use look::{BUILD_TIME, look, without_trace};
pub(super) use repair::function_of;
