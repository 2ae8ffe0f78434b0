//! Pictures of data. They are laid out once, in columns and rows, for the terminal, the page and a slide.

mod canvas;
mod figure;
mod fold;
mod layout;
mod lines;
mod nodes;
mod table;

pub(crate) use canvas::{Canvas, Ink, Item, Shape, Stroke};
pub use figure::{Cell, Figure, Form, Hold, Mark, Role, Table, Vertex};
pub(crate) use layout::lay_out;
pub(crate) use lines::{COLUMN, ROW, paths};
