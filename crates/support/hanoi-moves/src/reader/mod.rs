//! Reads the moves that any program prints, in constant memory.
//!
//! JSON objects, and CSV with a header, are read by the names of their `fields`. In any other list,
//! what repeats is the wording, and what varies is the step number, the disk and the two pegs.
//! `search` learns that from the start of the list, and `worded` holds all of it to the same.

mod column;
mod errors;
mod fields;
mod layout;
mod lexer;
mod list;
mod notation;
mod pattern;
mod pegs;
mod search;
mod skipped;
mod source;
mod token;
mod worded;
mod words;

pub use list::{Listed, Move, Notes};
pub use pegs::PegNames;
pub use source::Reader;
