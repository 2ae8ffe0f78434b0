//! The `hanoi-check` command: it reads a list of moves, and gives a verdict.

pub mod cli;
mod reader;
mod template;
mod verdict;
