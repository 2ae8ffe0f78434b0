//! Trying an answer: where it is built, how its test is run, and what comes of that.

pub mod confinement;
pub mod job;
pub mod outcome;
pub mod scratch;
pub mod tester;
pub mod toolchain;
