//! A picture of data, in the form that the page's script draws.

use serde_json::{Value, json};

use crate::data::{Canvas, Hold, Ink, Item, Shape, Stroke, StrokeKind};

/// A picture is folded to this many columns and rows. The page scales it to fit its pane.
pub(super) const COLUMNS: usize = 64;
pub(super) const ROWS: usize = 18;

/// The size of a column and of a row, in hundredths of a letter's height. The style sheet has the same.
const COLUMN: f64 = 62.0;
const ROW: f64 = 170.0;

/// The length of an arrow's head, in the same unit.
const HEAD: f64 = 42.0;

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

/// Returns two paths of SVG: the plain lines, and the strong ones.
pub(super) fn paths(canvas: &Canvas) -> Value {
    let mut paths = [String::new(), String::new()];
    for Stroke { from, to, kind } in &canvas.strokes {
        match kind {
            StrokeKind::Branch { is_strong } => {
                let [(x1, y1), (x2, y2)] = [edge(from, 0.0, 1.0), edge(to, 0.0, -1.0)];
                paths[usize::from(*is_strong)] += &format!("M{x1:.0} {y1:.0}L{x2:.0} {y2:.0}");
            }
            StrokeKind::Arrow => {
                let start = edge(from, 1.0, 0.0);
                paths[0] += &arrow(start, start, edge(to, -1.0, 0.0));
            }
            StrokeKind::Shared(node) => {
                // If its node is folded away, it leads to where that would have been.
                paths[0] += &shared_arrow(from, canvas.node(*node).unwrap_or(to));
            }
        }
    }
    json!(paths)
}

/// Returns a point of an item's outline. `across` and `down` go from -1 to 1.
fn edge(item: &Item, across: f64, down: f64) -> (f64, f64) {
    let half = item.width as f64 / 2.0;
    ((item.x as f64 + half * (1.0 + across)) * COLUMN, (item.y as f64 + 0.5 + 0.5 * down) * ROW)
}

/// Returns an arrow that bends, so that it does not run along a chain or a branch.
fn shared_arrow(from: &Item, to: &Item) -> String {
    if from.y == to.y {
        let (start, end) = (edge(from, 0.3, -1.0), edge(to, -0.3, -1.0));
        return arrow(start, ((start.0 + end.0) / 2.0, start.1 - 1.5 * ROW), end);
    }
    let side = if to.middle() > from.middle() { 1.0 } else { -1.0 };
    let down = if to.y > from.y { 1.0 } else { -1.0 };
    let (start, end) = (edge(from, 0.5 * side, down), edge(to, -0.3 * side, -down));
    // Going down, it comes to its node from above. Going up, it comes from below.
    let bend = (start.0 + 0.8 * (end.0 - start.0) + side * HEAD, start.1 - down * HEAD);
    arrow(start, bend, end)
}

/// Returns a curve with a head at its `end`. It is drawn towards `bend`.
fn arrow(start: (f64, f64), bend: (f64, f64), end: (f64, f64)) -> String {
    let back = (bend.1 - end.1).atan2(bend.0 - end.0);
    let point = |(x, y): (f64, f64)| format!("{x:.0} {y:.0}");
    let barb =
        |turn: f64| point((end.0 + HEAD * (back + turn).cos(), end.1 + HEAD * (back + turn).sin()));
    let [start, bend, end] = [start, bend, end].map(point);
    format!("M{start}Q{bend} {end}M{}L{end}L{}", barb(0.45), barb(-0.45))
}
