//! Reads the moves that any program prints, in constant memory.
//!
//! JSON objects, and CSV with a header, are read by the names of their `fields`. In any other list,
//! what repeats is the wording, and what varies is the step number, the disk and the two pegs.
//! `search` learns that from the start of the list, and `worded` holds all of it to the same.

mod column;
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
#[cfg(test)]
mod tests;
mod worded;
mod words;

pub(crate) use list::{Listed, Notes};
pub(crate) use pegs::PegNames;
pub(crate) use source::Reader;
