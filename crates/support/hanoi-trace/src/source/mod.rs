//! A crate's source, as a tree of pieces.

mod names;
mod node;
mod parse;
mod piece;
mod scope;

pub(crate) use names::ANY_INTEGER;
pub use node::{Kind, Role};
pub use piece::{File, Piece, Source};
