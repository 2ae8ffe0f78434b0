//! Looks inside the functions of any Rust code while it runs. It knows nothing of Hanoi.
//!
//! The crate's own files are only read. A [`Source`] is written out again as a copy, with calls of
//! the [`probe`]s put in as text, and a [`Builder`] compiles the running test against that copy.
//!
//! - In [`Builder::traced`], the probes record a [`Trace`]: each call, each line that it runs,
//!   its variables and its prints. A [`ProgramSource`] does the same for any program.
//! - In [`Builder::edited`], they switch small [`Edit`]s on and off. An edit that makes the test
//!   pass shows where the mistake is.
//! - In [`Builder::cut`], they cut each recursion off. That shows whether it does any work.
//!
//! This crate serves the course's tutor, and its interface may change with it.

mod builder;
mod call;
pub mod cargo;
mod compiler;
mod cut;
mod edit;
pub mod json;
mod log;
mod memory;
pub mod probe;
pub mod process;
mod program;
mod source;
#[cfg(test)]
mod tests;
mod trace;
mod traced;
mod variables;

pub use builder::{Builder, Program};
pub use call::{Argument, Call};
pub use edit::{Change, Edit, small_edits};
pub use memory::{
    DebugValue, Difference, Link, Memory, Node, Style, Value, change, differences, fingerprint,
    written,
};
pub use probe::Shape;
pub use program::{Built, PROBE_FILES, ProgramSource, Standalone, stack_argument};
pub use source::{FieldPath, File, Kind, Piece, Role, Source};
pub use trace::{Event, Panic, Seen, Sight, Stop, Trace};
pub use variables::{Replay, Stack, State, Variable};
