//! Full-screen programs: the terminal's loop, and what each of them draws.

pub(crate) mod full;
mod listing;
mod paint;
mod play;
pub(crate) mod replay;
mod stack;
#[cfg(test)]
mod tests;
pub(crate) mod walk;
mod walk_view;

pub use walk_view::show_walk;
