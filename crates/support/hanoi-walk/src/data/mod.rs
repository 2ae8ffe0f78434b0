//! Pictures of data. They are laid out once, in columns and rows, for the terminal and the page.

mod canvas;
mod figure;
mod fold;
mod layout;
mod nodes;
mod table;

pub(crate) use canvas::{Canvas, Ink, Item, Shape, Stroke, StrokeKind};
pub use figure::{Cell, Figure, Form, Hold, Mark, Role, Table, Vertex};
pub(crate) use layout::lay_out;
