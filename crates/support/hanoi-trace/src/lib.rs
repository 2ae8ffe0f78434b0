//! Looks inside the functions of a crate while its test runs. It knows nothing of Hanoi.
//!
//! The crate's own files are only read. A [`Source`] is written out again as a copy, with calls of
//! the [`probe`]s put in as text, and a [`Builder`] compiles the running test against that copy.
//!
//! - In [`Builder::traced`], the probes record a [`Trace`]: each call, and each line that it runs.
//! - In [`Builder::edited`], they switch small [`Edit`]s on and off. An edit that makes the test
//!   pass shows where the mistake is.
//!
//! This crate serves the course's tutor, and its interface may change with it.

mod builder;
pub mod cargo;
mod edit;
pub mod json;
pub mod probe;
pub mod process;
mod source;
mod trace;
mod traced;

pub use builder::{Builder, Program};
pub use edit::{Change, Edit, small_edits};
pub use source::{File, Kind, Piece, Role, Source};
pub use trace::{Call, Event, Stop, Trace, Value};
