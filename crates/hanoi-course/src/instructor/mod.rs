//! An instructor's commands, one to a module.

pub mod add;
pub mod grade;
