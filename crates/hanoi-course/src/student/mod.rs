//! A student's commands, one to a module.

pub mod hint;
pub mod list;
pub mod reset;
pub mod update;
pub mod walk;
pub mod watch;
