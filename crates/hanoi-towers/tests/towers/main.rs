//! Lesson 2's types, its function and its binary.

mod binary;
mod lecture;
mod observer;
mod position;
