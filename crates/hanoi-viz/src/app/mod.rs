//! The program around the lesson: its command line, its game, its pictures and the lectures' scenes.

pub mod cli;
mod drawing;
mod game;
pub(crate) mod outline;
mod play;
pub(crate) mod printer;
mod svg;
#[cfg(test)]
mod tests;
mod walk;

pub use walk::move_question;
