//! Plays the steps of any run, in a terminal or on a web page. It knows nothing of the puzzle.
//!
//! A [`Place`] is a step of a run, and a [`Scene`] is what there is to show at that place.
//! Both a [`Walk`] and a [`page()`] are drawn from scenes alone, and from their [`Run`].

mod data;
mod frame;
mod markup;
mod page;
mod paint;
mod place;
mod question;
mod run;
mod scene;
pub mod screen;
mod slide;
mod terminal;
mod tokens;
mod tree;

pub use data::{Cell, Figure, Form, Hold, Mark, Role, Table, Vertex};
pub use frame::{Frame, Variable};
pub use page::page;
pub use paint::picture_and_message;
pub use place::{Direction, Place};
pub use question::{Question, QuizArgument};
pub use run::{Run, SourceLine};
pub use scene::{Drawing, Scene, TreePlace, Value};
pub use slide::step_svg;
pub use terminal::{Walk, step_text};
pub use tree::{TreeCall, tree_svg, write_tree};
