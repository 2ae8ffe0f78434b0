//! The data or the pictures of a step, on a slide.

use super::pane::{CHANGED, FAINT, INK, LINE, MARK, Pane, RUNNING};
use crate::data::{COLUMN, Cell, Hold, Ink, Item, ROW, Shape, lay_out, paths};
use crate::markup::{escaped, svg_text};
use crate::scene::Scene;

/// The data is folded to this many columns and rows.
const COLUMNS: usize = 64;
const ROWS: usize = 18;

/// A picture's own letters are about 14 high, and it gets this much room on each side.
const PICTURE_SCALE: f64 = 8.0;
const PICTURE_MARGIN: f64 = 150.0;

pub(super) fn pane(scene: &Scene) -> Pane {
    if !scene.pictures.is_empty() {
        return pictures(scene);
    }
    let canvas = lay_out(&scene.figures, COLUMNS, ROWS);
    let [plain, strong] = paths(&canvas);
    let mut shapes = format!(
        r#"<g fill="none" stroke-linecap="round"><path d="{plain}" stroke="{LINE}" stroke-width="8"/><path d="{strong}" stroke="{RUNNING}" stroke-width="14"/></g>"#
    );
    // A cell's outline must not be covered by its neighbour.
    let mut items: Vec<&Item> = canvas.items.iter().collect();
    items.sort_by_key(|item| {
        item.cell().map(|cell| (cell.hold == Hold::Pointed, cell.hold == Hold::Waiting))
    });
    shapes.extend(items.into_iter().map(item));
    let width = canvas.width() as f64 * COLUMN;
    Pane { shapes, width, height: canvas.height() as f64 * ROW, marks: Vec::new() }
}

fn pictures(scene: &Scene) -> Pane {
    let mut pane = Pane::default();
    for (caption, picture) in &scene.pictures {
        let (shapes, width, height) = picture.svg();
        let width = width as f64 * PICTURE_SCALE;
        let x = pane.width + PICTURE_MARGIN;
        pane.shapes += &text(x + width / 2.0, 100.0, INK, caption);
        pane.shapes +=
            &format!(r#"<g transform="translate({x} {ROW}) scale({PICTURE_SCALE})">{shapes}</g>"#);
        pane.width = x + width + PICTURE_MARGIN;
        pane.height = pane.height.max(ROW + height as f64 * PICTURE_SCALE);
    }
    pane
}

fn item(item: &Item) -> String {
    let x = item.x as f64 * COLUMN;
    let y = item.y as f64 * ROW;
    let width = item.width as f64 * COLUMN;
    let label = |colour: &str, label: &str| text(x + width / 2.0, y + 120.0, colour, label);
    let rect = |radius: f64, style: &str| {
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{ROW}" rx="{radius}" {style}/>"#)
    };
    match &item.shape {
        Shape::Cell(cell) => rect(0.0, &style_of(cell)) + &label(INK, &cell.text),
        Shape::Node(cell, _) => rect(ROW / 2.0, &style_of(cell)) + &label(INK, &cell.text),
        Shape::Label(_, Ink::Tag) => String::new(),
        Shape::Label(name, Ink::Empty) => {
            let dashed = format!(
                r#"fill="none" stroke="{RUNNING}" stroke-width="12" stroke-dasharray="25""#
            );
            rect(ROW / 2.0, &dashed) + &label(INK, name)
        }
        Shape::Label(name, ink) => label(colour_of(*ink), name),
        Shape::Bracket(name, ink) => {
            let colour = colour_of(*ink);
            let path = format!("M{} {}v40h{}v-40", x + 10.0, y + 15.0, width - 20.0);
            format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="10"/>"#)
                + &text(x + width / 2.0, y + 150.0, colour, name)
        }
    }
}

fn text(middle: f64, y: f64, colour: &str, text: &str) -> String {
    let attributes = format!(r#"x="{middle}" y="{y}" fill="{colour}" text-anchor="middle""#);
    svg_text(&attributes, &escaped(text)) + "\n"
}

fn colour_of(ink: Ink) -> &'static str {
    match ink {
        Ink::Faint => FAINT,
        Ink::Name => RUNNING,
        _ => INK,
    }
}

fn style_of(cell: &Cell) -> String {
    let (fill, stroke, thickness) = match cell.hold {
        Hold::Free => ("#fff", LINE, 5),
        Hold::Waiting => ("#fff", INK, 14),
        Hold::Within => (MARK, LINE, 5),
        Hold::Pointed => (MARK, RUNNING, 18),
    };
    let fill = if cell.is_changed { CHANGED } else { fill };
    format!(r#"fill="{fill}" stroke="{stroke}" stroke-width="{thickness}""#)
}
