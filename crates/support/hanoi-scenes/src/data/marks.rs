//! Shows where a call points into the figures: with a reference, a slice or an index.

use std::collections::HashMap;
use std::ops::Range;

use hanoi_trace::{FieldPath, Shape, Value, Variable};
use hanoi_walk::{Hold, Mark};

use super::indexes::{Axis, Indexing};
use super::nodes::Forest;
use super::structures::Structures;
use super::tables::{Sheet, items};

/// The figures of one scene, as the marks are put in.
pub(super) struct Marker<'a, 's> {
    structures: &'s Structures<'a>,
    pub sheets: Vec<Sheet<'a>>,
    pub forest: Forest,
    /// For the id of each table, row and item: the index of its sheet, and where it is in that.
    spots: HashMap<usize, (usize, Spot)>,
}

#[derive(Clone, Copy)]
enum Spot {
    Whole,
    Row(usize),
    Cell(usize, usize),
}

impl<'a, 's> Marker<'a, 's> {
    pub fn new(
        structures: &'s Structures<'a>,
        sheets: Vec<Sheet<'a>>,
        forest: Forest,
    ) -> Marker<'a, 's> {
        let mut spots = HashMap::new();
        for (number, sheet) in sheets.iter().enumerate() {
            spots.insert(sheet.value.id(), (number, Spot::Whole));
            for (index, item) in items(sheet.value).into_iter().enumerate() {
                let spot = if sheet.has_rows { Spot::Row(index) } else { Spot::Cell(0, index) };
                spots.insert(item.id(), (number, spot));
                if sheet.has_rows {
                    spots.entry(item.inner().id()).or_insert((number, spot));
                    let cells = items(item.inner()).into_iter().enumerate();
                    spots
                        .extend(cells.map(|(column, cell)| {
                            (cell.id(), (number, Spot::Cell(index, column)))
                        }));
                }
            }
        }
        Marker { structures, sheets, forest, spots }
    }

    /// Marks the node that `value` leads to, and returns whether there is one. `name` may be empty.
    pub fn mark_node(&mut self, name: &str, value: Value<'a>, hold: Hold) -> bool {
        let Some(vertex) = self.forest.vertex(value) else { return false };
        vertex.cell.hold = vertex.cell.hold.max(hold);
        if hold == Hold::Pointed && !name.is_empty() {
            vertex.names.push(name.to_string());
        }
        true
    }

    /// Marks the row, the cell or the slice that the variable `name` refers to.
    pub fn mark_reference(&mut self, name: &str, value: Value<'a>, hold: Hold) {
        let referred = value.children().next().filter(|_| value.shape() == Shape::Pointer);
        let mut ways = [Some(value), referred, Some(value.inner())].into_iter().flatten();
        match ways.find_map(|part| self.spots.get(&part.id())).copied() {
            Some((sheet, Spot::Row(row))) => self.mark_rows(sheet, name, row..row + 1, hold),
            Some((sheet, Spot::Cell(row, column))) => {
                self.mark_cell(sheet, name, Some(row), column, hold)
            }
            _ => self.mark_slice(name, value, hold.min(Hold::Within)),
        }
    }

    /// Marks the place that an index has among these `variables` of one call.
    pub fn mark_index(
        &mut self,
        indexing: &Indexing<'a>,
        variables: &[Variable<'a>],
        hold: Hold,
    ) -> Option<()> {
        let table = value_of(&indexing.table, variables)?.inner();
        let key = value_of(&indexing.index, variables)?;
        let less = if matches!(indexing.axis, Axis::Previous) { " - 1" } else { "" };
        let name = format!("{}{less}", indexing.index);
        let (owner, range) = self.structures.around(table).unwrap_or((table, 0..0));
        let &(sheet, spot) = self.spots.get(&owner.id())?;
        let place = |key: Value<'_>| {
            Some(column_of(owner, range.start + position(table, key, &indexing.axis)?))
        };
        match (&indexing.axis, spot, self.sheets[sheet].has_rows) {
            (Axis::Columns(row), Spot::Whole, true) => {
                let row = row.as_ref().and_then(|row| place(value_of(row, variables)?));
                let widest = self.sheets[sheet].table.rows.iter().map(Vec::len).max()?;
                let line = row.and_then(|row| Some(items(owner).get(row)?.inner()));
                let column = match line {
                    Some(line) if line.shape() != Shape::List => {
                        column_of(line, position(line, key, &Axis::Items)?)
                    }
                    _ => number(key).filter(|&column| column <= widest)?,
                };
                self.mark_cell(sheet, &name, row, column, hold);
            }
            (Axis::Columns(_), ..)
            | (Axis::Previous, Spot::Whole, true)
            | (_, Spot::Cell(..), _) => {}
            (_, Spot::Row(row), _) => self.mark_cell(sheet, &name, Some(row), place(key)?, hold),
            (_, Spot::Whole, false) => self.mark_cell(sheet, &name, Some(0), place(key)?, hold),
            (_, Spot::Whole, true) => {
                self.mark_rows(sheet, &name, place(key)?..place(key)? + 1, hold)
            }
        }
        Some(())
    }

    fn mark_slice(&mut self, name: &str, slice: Value<'a>, hold: Hold) {
        let Some((owner, range)) = self.structures.around(slice) else { return };
        let Some(&(sheet, spot)) = self.spots.get(&owner.id()) else { return };
        // An array that is drawn is no slice of itself.
        if slice.id() == owner.id() && owner.type_name().contains(';') {
            return;
        }
        let range = column_of(owner, range.start)..column_of(owner, range.end);
        let Sheet { table, has_rows, .. } = &mut self.sheets[sheet];
        let row = match spot {
            Spot::Whole if *has_rows && range.len() >= table.rows.len() => return,
            Spot::Whole if *has_rows => return self.mark_rows(sheet, name, range, hold),
            // A bracket stands under all rows, and only the running call's row gets a name.
            Spot::Row(_) if hold == Hold::Waiting => return,
            Spot::Row(row) => {
                add(&mut table.row_marks, name, row..row + 1, hold);
                row
            }
            Spot::Whole => 0,
            Spot::Cell(..) => return,
        };
        for cell in table.rows[row].iter_mut().take(range.end).skip(range.start) {
            cell.hold = if hold == Hold::Within { cell.hold.max(hold) } else { cell.hold };
        }
        add(&mut table.column_marks, name, range, hold);
    }

    fn mark_rows(&mut self, sheet: usize, name: &str, range: Range<usize>, hold: Hold) {
        add(&mut self.sheets[sheet].table.row_marks, name, range, hold);
    }

    fn mark_cell(
        &mut self,
        sheet: usize,
        name: &str,
        row: Option<usize>,
        column: usize,
        hold: Hold,
    ) {
        let table = &mut self.sheets[sheet].table;
        if let Some(cell) = row.and_then(|row| table.rows.get_mut(row)?.get_mut(column)) {
            cell.hold = cell.hold.max(hold);
        }
        if hold == Hold::Pointed {
            add(&mut table.column_marks, name, column..column + 1, hold);
        }
    }
}

fn add(marks: &mut Vec<Mark>, name: &str, range: Range<usize>, hold: Hold) {
    let mark = Mark { name: name.to_string(), range, hold };
    if !marks.contains(&mark) {
        marks.push(mark);
    }
}

pub(super) fn value_of<'a>(path: &FieldPath<'a>, variables: &[Variable<'a>]) -> Option<Value<'a>> {
    let variable = variables
        .iter()
        .find(|variable| variable.binding == path.variable && !variable.is_shadowed)?;
    path.fields.iter().try_fold(variable.value?, |value, field| value.inner().field(field))
}

/// Returns where `key` is in a map or a set, or else its number, if that is an index of `table` or its length.
fn position(table: Value<'_>, key: Value<'_>, axis: &Axis<'_>) -> Option<usize> {
    let index = match (axis, table.shape()) {
        (Axis::Previous, Shape::Map | Shape::Set) => return None,
        (_, Shape::Map | Shape::Set) => {
            return table.entries().iter().position(|&(own, _)| own == key);
        }
        (Axis::Previous, _) => number(key)?.checked_sub(1)?,
        (Axis::Characters, _) => table.text().char_indices().nth(number(key)?)?.0,
        _ => number(key)?,
    };
    let recorded = table.children().len() + table.text().len();
    (index < recorded || (index == recorded && table.left_out() == 0)).then_some(index)
}

/// The digit `'3'` is not the index 3.
fn number(key: Value<'_>) -> Option<usize> {
    key.inner().text().parse().ok().filter(|_| key.inner().shape() == Shape::Plain)
}

/// A text's indexes count its bytes, and its cells are characters.
fn column_of(row: Value<'_>, index: usize) -> usize {
    match row.shape() {
        Shape::Text => {
            let ends = row.text().char_indices().map(|(byte, letter)| byte + letter.len_utf8());
            ends.take_while(|&end| end <= index).count()
        }
        _ => index,
    }
}
