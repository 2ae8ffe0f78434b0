//! A picture of data, in the form that the page's script draws.

use serde_json::{Value, json};

use crate::data::{Canvas, Hold, Ink, Item, Shape};

/// A picture is folded to this many columns and rows. The page scales it to fit its pane.
pub(super) const COLUMNS: usize = 64;
pub(super) const ROWS: usize = 18;

/// Returns each run of items that stand in one row. Few of them change at a step.
pub(super) fn rows(canvas: &Canvas) -> Vec<Value> {
    let is_drawn = |item: &&Item| !matches!(item.shape, Shape::Label(_, Ink::Tag));
    let rows = canvas.items.chunk_by(|one, other| one.y == other.y);
    rows.map(|row| json!([row[0].y, Value::from_iter(row.iter().filter(is_drawn).map(item))]))
        .collect()
}

fn item(item: &Item) -> Value {
    let ink = |ink: &Ink| format!("{ink:?}").to_lowercase();
    let (mut class, text) = match &item.shape {
        Shape::Cell(cell) => ("cell".to_string(), &cell.text),
        Shape::Node(cell, _) => ("cell node".to_string(), &cell.text),
        Shape::Label(text, own) => (ink(own), text),
        Shape::Bracket(name, own) => (format!("bracket {}", ink(own)), name),
    };
    if let Some(cell) = item.cell() {
        class += match cell.hold {
            Hold::Free => "",
            Hold::Waiting => " waiting",
            Hold::Within => " held",
            Hold::Pointed => " held pointed",
        };
        class += if cell.is_changed { " changed" } else { "" };
    }
    json!([item.x, item.width, class, text])
}
