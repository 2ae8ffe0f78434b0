//! The tracer on code that has nothing to do with the course.

mod probes;
mod process;
mod programs;
mod same_behaviour;
mod source;
mod variables;
