//! Draws pictures as SVG, from the same layout as the terminal's.

use hanoi_towers::Puzzle;

use crate::app::outline::Outline;
use crate::picture::layout::{Layout, Part, Piece};
use crate::picture::palette;
use crate::{Picture, Step};

/// The size of one cell of the layout.
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;

const MARGIN: usize = 16;

/// Enough for an average letter of a caption.
const LETTER_WIDTH: usize = 8;

const TEXT_STYLE: &str = r#"font-family="sans-serif" font-size="14" text-anchor="middle""#;

/// Returns a file that shows `steps` in a grid, each under its caption.
pub(crate) fn sheet(puzzle: Puzzle, outline: Outline) -> String {
    let steps: Vec<Step> =
        (outline.first()..=outline.last()).map(|index| outline.at(index)).collect();
    let captions: Vec<String> = steps.iter().map(|step| step.caption(puzzle)).collect();
    let (picture_width, picture_height) = size(&Picture::new(puzzle.start().towers()));
    let caption_width = captions.iter().map(String::len).max().unwrap_or(0) * LETTER_WIDTH;
    let cell_width = picture_width.max(caption_width) + 2 * MARGIN;
    let cell_height = picture_height + CELL_HEIGHT + 2 * MARGIN;
    let columns = (1..).find(|columns| columns * columns >= steps.len()).unwrap_or(1);
    let width = columns * cell_width;
    let height = steps.len().div_ceil(columns) * cell_height;

    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" color="#222" {TEXT_STYLE}>
<title>Tower of Hanoi</title>
<rect width="{width}" height="{height}" fill="#fff"/>
"##
    );
    for (index, (step, caption)) in steps.iter().zip(captions).enumerate() {
        let x = index % columns * cell_width + (cell_width - picture_width) / 2;
        let y = index / columns * cell_height + MARGIN + CELL_HEIGHT;
        let caption = label(picture_width / 2, -8, "currentColor", &caption.replace("-->", "→"));
        let shapes = shapes(&step.picture());
        svg += &format!("<g transform=\"translate({x} {y})\">{caption}{shapes}</g>\n");
    }
    svg + "</svg>\n"
}

/// Returns one picture for a web page. The disks stretch to any shape, and the words never shrink.
pub(super) fn element(picture: &Picture) -> String {
    let layout = Layout::new(picture, 1);
    let rows = layout.rows();
    let is_upright = |row: &&Vec<Piece>| matches!(row[0].part, Part::Pole | Part::Disk { .. });
    let height = rows.iter().take_while(is_upright).count();
    let across = |cells: f64| format!("{:.2}%", 100.0 * cells / layout.width() as f64);
    let down = |rows: f64| format!("{:.2}%", 100.0 * rows / height as f64);

    let mut poles = String::new();
    let mut disks = String::new();
    let mut labels = vec![String::new(); rows[0].len()];
    for (row, pieces) in rows.iter().enumerate() {
        for (piece, label) in pieces.iter().zip(&mut labels) {
            let middle = across(piece.left as f64 + piece.width as f64 / 2.0);
            match piece.part {
                Part::Pole => {}
                Part::Base(ref name) => {
                    poles += &format!(
                        r##"<line x1="{middle}" x2="{middle}" y1="4%" y2="100%" stroke="#888" stroke-width="3"/>"##
                    );
                    *label += &escaped(name);
                }
                Part::Role(ref role) => *label += &format!(" <b>{}</b>", escaped(role)),
                Part::Disk { size, moved } => {
                    let [x, width] = [piece.left, piece.width].map(|cells| across(cells as f64));
                    let [y, centre] = [0.04, 0.5].map(|part| down(row as f64 + part));
                    let [fill, ink] = [palette::disk(size), palette::number_on(size)].map(hex);
                    let class = if moved { "moved" } else { "" };
                    let height = down(0.92);
                    disks += &format!(
                        r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="5" fill="{fill}"/>"#
                    );
                    disks +=
                        &format!(r#"<text x="{middle}" y="{centre}" fill="{ink}">{size}</text>"#);
                }
            }
        }
    }
    let labels = labels.join("</span><span>");
    format!(
        r#"<svg data-rows="{height}" text-anchor="middle" dominant-baseline="central">{poles}{disks}</svg><div class="pegs"><span>{labels}</span></div>"#
    )
}

/// Returns one picture for a slide, with its width and its height.
pub(super) fn group(picture: &Picture) -> (String, usize, usize) {
    let (width, height) = size(picture);
    (format!("<g {TEXT_STYLE}>{}</g>", shapes(picture)), width, height)
}

fn size(picture: &Picture) -> (usize, usize) {
    let layout = Layout::new(picture, 1);
    (layout.width() * CELL_WIDTH, layout.height() * CELL_HEIGHT)
}

fn shapes(picture: &Picture) -> String {
    let mut svg = String::new();
    // From the ground up, so that the disks cover their pole.
    for (row, pieces) in Layout::new(picture, 1).rows().iter().enumerate().rev() {
        svg.extend(pieces.iter().map(|piece| shape(piece, row * CELL_HEIGHT)));
    }
    svg
}

fn shape(piece: &Piece, top: usize) -> String {
    let left = piece.left * CELL_WIDTH;
    let width = piece.width * CELL_WIDTH;
    let middle = left + width / 2;
    let text =
        |drop: usize, fill: &str, text: &str| label(middle, (top + drop) as isize, fill, text);
    match piece.part {
        // The base draws the whole pole, in one stroke.
        Part::Pole => String::new(),
        Part::Base(ref name) => {
            let ground = top + 2;
            let path = format!("M{left} {ground}h{width}M{middle} {ground}V8");
            let name = text(18, "currentColor", name);
            format!(r##"<path d="{path}" stroke="#888" stroke-width="3"/>{name}"##)
        }
        Part::Role(ref role) => {
            format!(r#"<g font-weight="bold">{}</g>"#, text(14, "currentColor", role))
        }
        Part::Disk { size, moved } => {
            let fill = hex(palette::disk(size));
            let y = top + 1;
            let height = CELL_HEIGHT - 2;
            let mut svg = format!(
                r#"<rect x="{left}" y="{y}" width="{width}" height="{height}" rx="6" fill="{fill}"/>"#
            );
            if moved {
                // The same two arrowheads as in the terminal.
                let y = top + 5;
                let before = left as isize - 9;
                let after = left + width + 9;
                let path = format!("M{before} {y}l7 5-7 5zM{after} {y}l-7 5 7 5z");
                svg += &format!(r#"<path d="{path}" fill="currentColor"/>"#);
            }
            svg + &text(15, &hex(palette::number_on(size)), &size.to_string())
        }
    }
}

fn label(x: usize, y: isize, fill: &str, text: &str) -> String {
    let text = escaped(text);
    format!(r#"<text x="{x}" y="{y}" fill="{fill}">{text}</text>"#)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn hex(colour: u8) -> String {
    let [red, green, blue] = palette::rgb(colour);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
