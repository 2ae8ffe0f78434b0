//! Lesson 2's types, its function and its binary.

mod binary;
mod contract;
mod lecture;
mod position;
#[cfg(feature = "record")]
mod record;
#[path = "../../../hanoi-viz/tests/viz/terminal.rs"]
mod terminal;
