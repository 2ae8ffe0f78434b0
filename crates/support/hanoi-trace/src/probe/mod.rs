//! What runs inside a copy's process. The test calls the functions that are listed here, and the
//! copy calls the hidden ones. Each thread has its own state.
//!
//! In a test, a probe ends a run the way that a panic does, but with no message.

mod capped;
mod containers;
mod content;
mod cut;
mod look;
mod record;
mod recorder;
mod show;
mod switch;

pub use capped::*;
pub use content::*;
pub use cut::*;
pub use look::*;
pub use record::*;
pub use recorder::*;
pub use show::*;
pub use switch::*;
