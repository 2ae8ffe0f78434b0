//! What the variables of each call hold, after each event of a trace.
//!
//! The probes look at the running call as each line starts. A call that waits is not looked at. Its
//! variables stand for places in the one memory, and so they are current too.

mod replay;
mod stack;
mod variable;

pub use replay::Replay;
pub use stack::Stack;
pub use variable::{State, Variable};
