//! Where each part of an upright picture goes, on a grid of character cells.

use textwrap::core::display_width;

use super::Picture;

/// Something to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Disk {
        size: u32,
        moved: bool,
    },
    Pole,
    /// The ground under a peg, with the peg's name.
    Base(String),
    Role(String),
}

/// A part, and the cells that it takes up in its row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub left: usize,
    pub width: usize,
    pub part: Part,
}

/// The measures of an upright picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout<'a> {
    picture: &'a Picture,
    /// How many cells each size adds to each side of a disk.
    stretch: usize,
    /// Odd, so that the pole is in the middle.
    column_width: usize,
    pole_height: usize,
    has_roles: bool,
}

impl<'a> Layout<'a> {
    pub fn new(picture: &'a Picture, stretch: usize) -> Layout<'a> {
        let columns = || picture.columns.iter();
        let disks = || columns().flat_map(|column| &column.disks);
        let largest = disks().max().map_or(0, |&size| size as usize);
        let labels =
            columns().map(|column| display_width(&column.name).max(display_width(&column.role)));
        let widest = (2 * largest * stretch + 1).max(labels.max().unwrap_or(0) + 2);
        Layout {
            picture,
            stretch,
            // One more cell on each side, for the marks around a disk that moved.
            column_width: widest / 2 * 2 + 3,
            pole_height: disks().count() + 1,
            has_roles: columns().any(|column| !column.role.is_empty()),
        }
    }

    pub fn width(self) -> usize {
        self.column_width * self.picture.columns.len()
    }

    pub fn height(self) -> usize {
        self.pole_height + 1 + usize::from(self.has_roles)
    }

    /// Returns the rows from top to bottom, each with one piece for each peg.
    pub fn rows(self) -> Vec<Vec<Piece>> {
        let pegs = 0..self.picture.columns.len();
        let row = |row: usize| pegs.clone().map(|peg| self.piece(row, peg)).collect();
        (0..self.height()).map(row).collect()
    }

    fn piece(self, row: usize, peg: usize) -> Piece {
        let column = &self.picture.columns[peg];
        let (width, part) = if row > self.pole_height {
            (self.column_width - 2, Part::Role(column.role.clone()))
        } else if row == self.pole_height {
            (self.column_width - 2, Part::Base(column.name.clone()))
        } else if let Some(&size) = column.disks.get(self.pole_height - 1 - row) {
            let moved = self.picture.has_moved(size);
            (2 * size as usize * self.stretch + 1, Part::Disk { size, moved })
        } else {
            (1, Part::Pole)
        };
        let left = peg * self.column_width + (self.column_width - width) / 2;
        Piece { left, width, part }
    }
}
