//! The lines and the arrows of a picture, as a page and a slide draw them.

use super::canvas::{Canvas, Item, Stroke, StrokeKind};

/// The size of a column and of a row, in hundredths of a letter's height. The page's script has the same.
pub(crate) const COLUMN: f64 = 62.0;
pub(crate) const ROW: f64 = 170.0;

/// The length of an arrow's head, in the same unit.
const HEAD: f64 = 42.0;

/// Returns two paths of SVG: the plain lines, and the strong ones.
pub(crate) fn paths(canvas: &Canvas) -> [String; 2] {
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
    paths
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
