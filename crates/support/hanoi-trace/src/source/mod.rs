//! A crate's source, as a tree of pieces.

mod definition;
mod names;
mod node;
mod parse;
mod piece;
mod place;
mod scope;

pub(crate) use definition::{Definition, Variant};
pub(crate) use names::ANY_INTEGER;
pub use node::{Kind, Role};
pub use piece::{File, Piece, Source};
pub use place::FieldPath;
