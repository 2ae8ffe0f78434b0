//! The exercises as a student meets them: real source, through a real `cargo test`.
//!
//! A handout leaves this folder out, since it needs the solutions.

mod accidents;
mod ladder;
mod student;
