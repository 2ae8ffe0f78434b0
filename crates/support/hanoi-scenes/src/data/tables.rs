//! Turns a list, a set, a map or a text into a row or a grid.

use std::collections::HashSet;

use hanoi_cli::text::{excerpt, shortened};
use hanoi_trace::{Shape, Style, Value, written};
use hanoi_walk::{Cell, Table};

/// The columns for a cell's text, or for a key.
const CELL_WIDTH: usize = 24;

/// A table, and what its cells stand for.
pub(super) struct Sheet<'a> {
    pub table: Table,
    /// The whole list, set, map or text.
    pub value: Value<'a>,
    /// Whether each of its items is a row. Otherwise each is a cell of the only row.
    pub has_rows: bool,
}

pub(super) fn cell_text(value: Value<'_>) -> String {
    shortened(&written(value, Style::Cell, 4 * CELL_WIDTH), CELL_WIDTH)
}

/// Returns the items of a list or a set, or the values of a map, in the order in which they are drawn.
pub(super) fn items(value: Value<'_>) -> Vec<Value<'_>> {
    match value.shape() {
        Shape::Set | Shape::Map => value.entries().into_iter().map(|(_, item)| item).collect(),
        _ => value.children().collect(),
    }
}

impl<'a> Sheet<'a> {
    pub fn new(value: Value<'a>) -> Sheet<'a> {
        let items = items(value);
        let mut table = Table::default();
        let has_rows = has_rows(value, &items);
        if has_rows {
            table.row_heads = heads(value);
            table.more_rows = value.left_out();
            for row in items.iter().map(|item| item.inner()) {
                let is_one_cell = !is_list(row) && value.shape() == Shape::Map;
                table.rows.push(if is_one_cell { vec![cell(row)] } else { cells(row) });
                if value.shape() == Shape::List && table.column_heads.len() < heads(row).len() {
                    table.column_heads = heads(row);
                }
                table.more_columns =
                    table.more_columns.max(if is_one_cell { 0 } else { row.left_out() });
            }
        } else {
            table.rows.push(cells(value));
            table.column_heads = heads(value);
            table.more_columns = value.left_out();
        }
        Sheet { table, value, has_rows }
    }

    /// Marks the cells that were not so `before`.
    pub fn mark_changes(&mut self, before: &Sheet<'_>) {
        let mut known = HashSet::new();
        for (row, cells) in before.table.rows.iter().enumerate() {
            known.extend((0..cells.len()).map(|column| identity(&before.table, row, column)));
        }
        for row in 0..self.table.rows.len() {
            for column in 0..self.table.rows[row].len() {
                let is_changed = !known.contains(&identity(&self.table, row, column));
                self.table.rows[row][column].is_changed = is_changed;
            }
        }
    }
}

/// Returns a cell's two heads and its text.
fn identity(table: &Table, row: usize, column: usize) -> (Option<&String>, Option<&String>, &str) {
    (table.row_heads.get(row), table.column_heads.get(column), &table.rows[row][column].text)
}

fn is_list(value: Value<'_>) -> bool {
    matches!(value.shape(), Shape::List | Shape::Set)
}

/// A list of lists is a grid, and so is one of lines that are of one length. A map has a row for each
/// entry, unless it is as small as a list's indexes are, as a memo of numbers is.
fn has_rows(value: Value<'_>, items: &[Value<'_>]) -> bool {
    let Some(first) = items.first().map(|first| first.inner()) else { return false };
    let letters = |line: Value<'_>| line.inner().text().chars().count();
    let is_as_long =
        |&line: &Value<'_>| line.inner().shape() == Shape::Text && letters(line) == letters(first);
    let is_small = |part: Value<'_>| matches!(part.inner().shape(), Shape::Plain | Shape::Char);
    match value.shape() {
        Shape::Map => !value.children().take(2).all(is_small),
        Shape::List if first.shape() == Shape::Text => {
            items.len() > 1 && letters(first) > 1 && items.iter().all(is_as_long)
        }
        shape => shape == Shape::List && is_list(first),
    }
}

/// Returns the indexes of a list, the keys of a map, or the places of a text's characters in bytes.
fn heads(value: Value<'_>) -> Vec<String> {
    match value.shape() {
        Shape::List => (0..value.children().len()).map(|index| index.to_string()).collect(),
        Shape::Map => value.entries().into_iter().map(|(key, _)| cell_text(key)).collect(),
        Shape::Text => value.text().char_indices().map(|(byte, _)| byte.to_string()).collect(),
        _ => Vec::new(),
    }
}

fn cells(value: Value<'_>) -> Vec<Cell> {
    let letter =
        |letter: char| Cell { text: excerpt(&letter.to_string(), CELL_WIDTH), ..Cell::default() };
    match value.shape() {
        Shape::Text => value.text().chars().map(letter).collect(),
        Shape::List | Shape::Set | Shape::Map => items(value).into_iter().map(cell).collect(),
        _ => vec![cell(value)],
    }
}

fn cell(value: Value<'_>) -> Cell {
    Cell { text: cell_text(value), ..Cell::default() }
}
