//! What a picture of data shows, before it is laid out.

use std::ops::Range;

/// One structure.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The variable that has it.
    pub title: String,
    /// The running call's own names for it, if they are others.
    pub names: Vec<String>,
    /// Whether it may have changed since it was seen.
    pub is_old: bool,
    /// What is drawn.
    pub form: Form,
}

/// The kinds of picture.
#[derive(Clone, Debug)]
pub enum Form {
    /// A row or a grid.
    Table(Table),
    /// Nodes of which each has one link. The first is the head.
    Chain(Vec<Vertex>),
    /// Nodes that branch. The first is the root, and the others follow level by level.
    Tree(Vec<Vertex>),
}

/// An item of a table, or a node.
#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// Its value.
    pub text: String,
    /// Which calls point at it.
    pub hold: Hold,
    /// Whether the step before has changed it.
    pub is_changed: bool,
}

/// How the calls point at a cell, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// None does.
    #[default]
    Free,
    /// A call that waits points at it.
    Waiting,
    /// It lies in a slice that the running call has.
    Within,
    /// The running call points at it.
    Pointed,
}

/// Cells in rows and columns.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The rows, which need not be of one length.
    pub rows: Vec<Vec<Cell>>,
    /// The index or the key of each column. There may be none.
    pub column_heads: Vec<String>,
    /// The same for each row.
    pub row_heads: Vec<String>,
    /// How many more columns there are, past those that have been recorded.
    pub more_columns: usize,
    /// The same for the rows.
    pub more_rows: usize,
    /// The variables that point at columns.
    pub column_marks: Vec<Mark>,
    /// The variables that point at rows.
    pub row_marks: Vec<Mark>,
}

/// A variable that points into a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The variable.
    pub name: String,
    /// The columns, or the rows. They may start just past the last.
    pub range: Range<usize>,
    /// [`Hold::Pointed`] for an index or a reference, [`Hold::Within`] for a slice of the running
    /// call, and [`Hold::Waiting`] for one of a call that waits.
    pub hold: Hold,
}

/// A place in a chain or a tree.
#[derive(Clone, Debug)]
pub struct Vertex {
    /// What stands there.
    pub role: Role,
    /// How that is shown.
    pub cell: Cell,
    /// The index of the vertex that links to it.
    pub parent: Option<usize>,
    /// The key under which its parent keeps it. It may be empty.
    pub key: String,
    /// The running call's variables that point at it.
    pub names: Vec<String>,
}

/// What stands at a [`Vertex`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A node, with a number that no other node of the scene has.
    Node(usize),
    /// The node with this number, which is drawn in another place.
    Shared(usize),
    /// An empty link.
    Empty,
    /// Nodes that are not drawn.
    More,
}
