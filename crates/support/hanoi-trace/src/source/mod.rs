//! A crate's source, as a tree of pieces.

mod definition;
mod file;
mod modules;
mod names;
mod node;
mod parse;
mod piece;
mod place;
mod result;
mod scope;

pub(crate) use definition::{Definition, Variant};
pub use file::File;
pub(crate) use names::ANY_INTEGER;
pub use node::{Kind, Role};
pub use piece::{Piece, Source};
pub use place::FieldPath;
