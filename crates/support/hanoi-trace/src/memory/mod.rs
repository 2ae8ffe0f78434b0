//! The values of a run: each part of each of them, at every moment.

mod compare;
mod debug;
mod node;
mod store;
mod text;
mod value;

pub use compare::{Difference, change, differences, fingerprint};
pub use debug::DebugValue;
pub(crate) use debug::add_parts_of_text;
pub use node::{Link, Node};
pub use store::Memory;
pub(crate) use store::Part;
pub use text::{Style, written};
pub(crate) use value::CELL;
pub use value::Value;
