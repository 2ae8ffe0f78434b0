//! A picture that has been laid out. Its units are a terminal's columns and rows.

use unicode_width::UnicodeWidthStr;

use super::figure::{Cell, Hold};

#[derive(Debug, Default)]
pub(crate) struct Canvas {
    /// The cells among them are in reading order.
    pub items: Vec<Item>,
    pub strokes: Vec<Stroke>,
}

/// Something that stands in one row.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Cell(Cell),
    /// It has the number of its [`Role::Node`](super::Role::Node).
    Node(Cell, usize),
    Label(String, Ink),
    /// It stands under a slice, and has its name in the middle if there is room.
    Bracket(String, Ink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Title,
    /// For indexes, and for what belongs to a call that waits.
    Faint,
    /// For the running call's variables.
    Name,
    /// For an empty link at which the running call points.
    Empty,
    /// For what a terminal writes where a page draws an arrow to a shared node.
    Tag,
}

/// A line between two items.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub from: Item,
    pub to: Item,
    pub kind: StrokeKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum StrokeKind {
    /// From a node down to its child. It is strong if it leads to where the running call points.
    Branch { is_strong: bool },
    /// Along a chain.
    Arrow,
    /// To the node with this number, wherever that is drawn. A terminal draws it only to a tag.
    Shared(usize),
}

impl Item {
    pub fn label(x: usize, y: usize, text: &str, ink: Ink) -> Item {
        Item { x, y, width: text.width(), shape: Shape::Label(text.to_string(), ink) }
    }

    /// Returns a label that has its middle at this column.
    pub fn label_at(middle: usize, y: usize, text: &str, ink: Ink) -> Item {
        Item::label(middle.saturating_sub(text.width() / 2), y, text, ink)
    }

    pub fn middle(&self) -> usize {
        self.x + self.width / 2
    }

    pub fn right(&self) -> usize {
        self.x + self.width
    }

    pub fn cell(&self) -> Option<&Cell> {
        match &self.shape {
            Shape::Cell(cell) | Shape::Node(cell, _) => Some(cell),
            _ => None,
        }
    }
}

impl Canvas {
    pub fn width(&self) -> usize {
        self.items.iter().map(Item::right).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.items.iter().map(|item| item.y + 1).max().unwrap_or(0)
    }

    /// Returns whether `item` would keep a column away from all others in its row.
    pub fn has_room_for(&self, item: &Item) -> bool {
        let mut neighbours = self.items.iter().filter(|other| other.y == item.y);
        neighbours.all(|other| other.right() < item.x || item.right() < other.x)
    }

    /// Adds `item` in the first row that has room for it, from its own downwards.
    pub fn add_below(&mut self, mut item: Item) {
        while !self.has_room_for(&item) {
            item.y += 1;
        }
        self.items.push(item);
    }

    /// Adds all of `other`, with its corner at this column and row.
    pub fn paste(&mut self, mut other: Canvas, x: usize, y: usize) {
        let ends = other.strokes.iter_mut().flat_map(|stroke| [&mut stroke.from, &mut stroke.to]);
        for item in other.items.iter_mut().chain(ends) {
            item.x += x;
            item.y += y;
        }
        self.items.append(&mut other.items);
        self.strokes.append(&mut other.strokes);
    }

    /// Returns the node that has this number.
    pub fn node(&self, number: usize) -> Option<&Item> {
        self.items.iter().find(|item| matches!(item.shape, Shape::Node(_, own) if own == number))
    }

    /// Returns the index of the item that has to be in view: the running call's part of the data.
    pub fn focus(&self) -> Option<usize> {
        let rank = |item: &Item| match (item.cell(), &item.shape) {
            (Some(cell), _) => (cell.hold, cell.is_changed),
            (_, Shape::Label(_, Ink::Empty)) => (Hold::Pointed, false),
            (_, Shape::Label(_, Ink::Name)) => (Hold::Waiting, true),
            _ => (Hold::Free, false),
        };
        (0..self.items.len()).rev().max_by_key(|&index| rank(&self.items[index]))
    }
}
