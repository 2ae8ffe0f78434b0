//! Lays out a row or a grid: the indexes above, the cells, and under them the names that point there.

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Ink, Item, Shape};
use super::figure::{Cell, Hold, Mark, Table};
use super::fold::kept;

/// What stands for the cells that are left out. It takes a column more than this.
pub(super) const GAP: &str = "...";

const EMPTY: &str = "empty";

/// Up to this width, all columns are as wide as the widest, so that a swap moves no other cell.
const EVEN_WIDTH: usize = 6;

/// Of the slices of the calls that wait, so many of the nearest have a bracket.
const WAITING_BRACKETS: usize = 2;

/// One column that is drawn, or a gap.
struct Column {
    index: Option<usize>,
    x: usize,
    width: usize,
}

pub(super) fn lay_out(table: &Table, width: usize, height: usize) -> Canvas {
    let left = heads_width(table);
    let more =
        if table.more_columns > 0 { format!("+{}", table.more_columns) } else { String::new() };
    let columns = columns(table, left, width.saturating_sub(left + more.len()));
    let right = columns.last().map_or(left, |last| last.x + last.width).max(left + EMPTY.len());
    let mut canvas = Canvas::default();
    for column in &columns {
        if let Some(head) = column.index.and_then(|index| table.column_heads.get(index)) {
            let shape = Shape::Label(head.clone(), Ink::Faint);
            canvas.items.push(Item { x: column.x, y: 0, width: column.width, shape });
        }
    }

    let mut focus = ends(&table.row_marks);
    focus.extend((0..table.rows.len()).filter(|&row| table.rows[row].iter().any(is_news)).take(2));
    let mut y = 1;
    for row in kept(&vec![1; table.rows.len()], &focus, height.saturating_sub(2), 1) {
        match row {
            Some(row) => add_row(&mut canvas, table, &columns, row, y),
            None => canvas.items.push(Item::label(left, y, GAP, Ink::Faint)),
        }
        let names =
            names(&table.row_marks, |mark| row.is_some_and(|row| mark.range.contains(&row)));
        canvas.items.push(Item::label(right + 1, y, &names, Ink::Name));
        y += 1;
    }
    canvas.items.push(Item::label(right + 1, 0, &more, Ink::Faint));
    if table.more_rows > 0 {
        canvas.items.push(Item::label(left, y, &format!("+{}", table.more_rows), Ink::Faint));
        y += 1;
    }
    canvas.items.retain(|item| item.width > 0);
    add_marks(&mut canvas, table, &columns, y);
    canvas
}

fn heads_width(table: &Table) -> usize {
    table.row_heads.iter().map(|head| head.width() + 1).max().unwrap_or(0)
}

fn is_news(cell: &Cell) -> bool {
    cell.is_changed || cell.hold == Hold::Pointed
}

/// Returns the first and the last index of each of the running call's marks.
fn ends(marks: &[Mark]) -> Vec<usize> {
    let running = marks.iter().filter(|mark| mark.hold != Hold::Waiting);
    running.flat_map(|mark| [mark.range.start, mark.range.end.saturating_sub(1)]).collect()
}

/// Returns the names of those of the running call's marks that are wanted.
fn names(marks: &[Mark], is_wanted: impl Fn(&Mark) -> bool) -> String {
    let wanted = marks.iter().filter(|mark| mark.hold != Hold::Waiting && is_wanted(mark));
    Vec::from_iter(wanted.map(|mark| mark.name.as_str())).join(",")
}

fn columns(table: &Table, left: usize, room: usize) -> Vec<Column> {
    let mut widths: Vec<usize> = table.column_heads.iter().map(|head| head.width() + 1).collect();
    let mut focus = ends(&table.column_marks);
    for row in &table.rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = (cell.text.width() + 2).max(*width);
        }
        focus.extend(row.iter().position(is_news));
    }
    if let Some(&widest) = widths.iter().max().filter(|&&widest| widest <= EVEN_WIDTH) {
        widths.fill(widest);
    }
    let mut columns = Vec::new();
    let mut x = left;
    for index in kept(&widths, &focus, room, GAP.len() + 1) {
        let width = index.map_or(GAP.len() + 1, |index| widths[index]);
        columns.push(Column { index, x, width });
        x += width;
    }
    columns
}

fn add_row(canvas: &mut Canvas, table: &Table, columns: &[Column], row: usize, y: usize) {
    if let Some(head) = table.row_heads.get(row) {
        canvas.items.push(Item::label(0, y, head, Ink::Faint));
    }
    let cells = &table.rows[row];
    if cells.is_empty() {
        let left = heads_width(table);
        canvas.items.push(Item::label(left, y, EMPTY, Ink::Faint));
        return;
    }
    for &Column { index, x, width } in columns {
        let shape = match index.map(|index| cells.get(index)) {
            Some(Some(cell)) => Shape::Cell(cell.clone()),
            Some(None) => return,
            None => Shape::Label(GAP.to_string(), Ink::Faint),
        };
        canvas.items.push(Item { x, y, width, shape });
    }
}

/// Adds the names of the indexes in the row `y`, and under them the brackets of the slices.
fn add_marks(canvas: &mut Canvas, table: &Table, columns: &[Column], y: usize) {
    let Some(last) = columns.last() else { return };
    let past_end = Column { index: None, x: last.x + last.width, width: GAP.len() };
    // A column that is folded away is in the gap before the next one that is drawn.
    let column_of =
        |wanted: usize| match columns.iter().position(|column| column.index >= Some(wanted)) {
            Some(next) if columns[next].index == Some(wanted) => &columns[next],
            Some(next) => &columns[next.saturating_sub(1)],
            None if last.index.is_none() => last,
            None => &past_end,
        };
    let marks = &table.column_marks;
    for column in columns.iter().chain([&past_end]) {
        let is_here =
            |mark: &Mark| mark.hold == Hold::Pointed && column_of(mark.range.start).x == column.x;
        let names = names(marks, is_here);
        if !names.is_empty() {
            canvas.add_below(Item::label_at(column.x + column.width / 2, y, &names, Ink::Name));
        }
    }

    let running: Vec<&Mark> = marks.iter().filter(|mark| mark.hold == Hold::Within).collect();
    let mut waiting: Vec<&Mark> =
        marks.iter().rev().filter(|mark| mark.hold == Hold::Waiting).collect();
    waiting
        .retain(|mark| !mark.range.is_empty() && running.iter().all(|own| own.range != mark.range));
    waiting.dedup_by_key(|mark| mark.range.clone());
    for Mark { name, range, hold } in
        running.into_iter().chain(waiting.into_iter().take(WAITING_BRACKETS))
    {
        let ink = if *hold == Hold::Waiting { Ink::Faint } else { Ink::Name };
        let x = column_of(range.start).x;
        if range.is_empty() {
            canvas.add_below(Item::label(x, y + 1, &format!("|{name} is empty"), ink));
            continue;
        }
        let end = column_of(range.end - 1);
        let width = end.x + end.width - x;
        let is_inside = name.width() + 2 <= width;
        let shape = Shape::Bracket(if is_inside { name.clone() } else { String::new() }, ink);
        canvas.add_below(Item { x, y: y + 1, width, shape });
        if !is_inside && ink == Ink::Name {
            canvas.add_below(Item::label_at(x + width / 2, y + 1, name, ink));
        }
    }
}
