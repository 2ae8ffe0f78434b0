//! What the variables of each call hold, after each event of a trace.
//!
//! The probes look at the running call as each line starts. A call that waits is not looked at, so
//! what its line may have changed is marked as old, unless a deeper call has the same value in view.

mod replay;
mod stack;
mod variable;

pub use replay::Replay;
pub use stack::Stack;
pub use variable::{State, Variable};
