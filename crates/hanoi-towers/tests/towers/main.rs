//! Lesson 2's types, its function and its binary.

mod binary;
mod lecture;
mod position;
#[cfg(feature = "record")]
mod record;
