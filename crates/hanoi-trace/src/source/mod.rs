//! A crate's source, as a tree of pieces.

mod graph;
mod node;
mod parse;
mod piece;
mod types;

pub use node::{Kind, Role};
pub use piece::{File, Piece, Source};
pub(crate) use types::ANY_INTEGER;
