//! The calls of a run, as a tree.

mod call;
mod svg;
mod text;

pub(crate) use call::COLOURS;
pub use call::TreeCall;
pub use svg::tree_svg;
pub use text::write_tree;
