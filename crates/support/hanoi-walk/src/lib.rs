//! Plays the steps of any run, in a terminal or on a web page. It knows nothing of the puzzle.
//!
//! A [`Place`] is a step of a run, and a [`Scene`] is what there is to show at that place.
//! Both a [`Walk`] and a [`page()`] are drawn from scenes alone.

mod page;
mod paint;
mod place;
mod scene;
pub mod screen;
mod terminal;
mod tree;

pub use page::{MAX_PAGE_STEPS, page};
pub use paint::picture_and_message;
pub use place::{Direction, Place};
pub use scene::{Drawing, Frame, Question, Scene, SourceLine, Value};
pub use terminal::Walk;
pub use tree::write_tree;
