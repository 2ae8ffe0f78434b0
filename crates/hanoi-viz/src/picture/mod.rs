//! A picture of some towers. It is laid out once, here, for every kind of output.

mod compact;
pub(crate) mod ink;
pub(crate) mod layout;
pub(crate) mod palette;
pub(crate) mod text;

use std::ops::RangeInclusive;

use hanoi_towers::Tower;

/// Towers, ready to be drawn.
///
/// It prints in colour, within 80 columns: upright if that fits, and else a line for each peg.
/// `{:#}` prints it with ASCII characters only. To drop the colours where they aren't wanted, print
/// it through the `anstream` crate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    columns: Vec<Column>,
    moved: Option<RangeInclusive<u32>>,
}

/// One peg of a picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Column {
    /// Bottom first.
    disks: Vec<u32>,
    name: String,
    /// What the current call names the peg, such as `src`. Empty if there is no call.
    role: String,
}

impl Picture {
    /// Makes a picture of `towers`, on pegs that are numbered from 1.
    pub fn new(towers: &[Tower]) -> Picture {
        let mut columns = Vec::new();
        for (index, tower) in towers.iter().enumerate() {
            columns.push(Column {
                disks: tower.sizes(),
                name: (index + 1).to_string(),
                role: String::new(),
            });
        }
        Picture { columns, moved: None }
    }

    /// Makes `disks` stand out. `2..=2` is disk 2 alone.
    #[must_use]
    pub fn highlight(mut self, disks: RangeInclusive<u32>) -> Picture {
        self.moved = Some(disks);
        self
    }

    /// Makes one disk stand out, if there is one.
    #[doc(hidden)]
    #[must_use]
    pub fn with_moved(self, disk: Option<u32>) -> Picture {
        Picture { moved: disk.map(|disk| disk..=disk), ..self }
    }

    /// Gives the pegs other names than their numbers, from left to right.
    #[must_use]
    pub fn peg_names(mut self, names: &[String]) -> Picture {
        for (column, name) in self.columns.iter_mut().zip(names) {
            column.name = name.replace(char::is_control, "?");
        }
        self
    }

    /// Writes under pegs what the current call names them. A peg is given by its index.
    #[doc(hidden)]
    #[must_use]
    pub fn roles(mut self, roles: &[(&str, usize)]) -> Picture {
        for (peg, column) in self.columns.iter_mut().enumerate() {
            let names = roles.iter().filter(|&&(_, named)| named == peg).map(|&(name, _)| name);
            column.role = names.collect::<Vec<&str>>().join(",");
        }
        self
    }

    fn has_moved(&self, disk: u32) -> bool {
        self.moved.as_ref().is_some_and(|disks| disks.contains(&disk))
    }
}
