//! Draws a picture of data with a terminal's characters.

use hanoi_cli::look::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::data::{Canvas, Cell, Hold, Ink, Item, Shape, Stroke};

const RUNNING: Color = Color::Indexed(214);
const CHANGED: Color = Color::Indexed(77);

// The sides of a character to which its lines lead. A sum of them is an index into `LINES`.
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;
const LINES: [&str; 2] = [" │││─┘┐┤─└┌├─┴┬┼", " |||-+++-+++-+++"];

/// Draws as much of `canvas` as fits into `area`, with the running call's part in view.
pub(super) fn draw(buffer: &mut Buffer, mut area: Rect, canvas: &Canvas, look: Look) {
    let (width, height) = (canvas.width(), canvas.height());
    let mut whole = Buffer::empty(Rect::new(0, 0, width as u16, height as u16));
    let lines: Vec<char> = LINES[usize::from(look.is_ascii())].chars().collect();
    let mut sides = vec![vec![0; width]; height];
    for Stroke { from, to, .. } in &canvas.strokes {
        if from.y == to.y {
            let arrow = if look.is_ascii() { "-->" } else { "──►" };
            whole.set_string(from.right() as u16, from.y as u16, arrow, Style::new());
        } else {
            add_branch(&mut sides, from, to);
        }
    }
    for (y, row) in sides.iter().enumerate() {
        for (x, &sides) in row.iter().enumerate().filter(|&(_, &sides)| sides > 0) {
            whole[(x as u16, y as u16)].set_char(lines[sides]);
        }
    }
    for item in &canvas.items {
        let (text, style) = text_of(item, &lines);
        whole.set_string(item.x as u16, item.y as u16, text, style);
    }

    if height > area.height.into() && area.height > 1 {
        area.height -= 1;
        let note = Line::from(format!(" {} of {height} rows ", area.height)).right_aligned();
        note.render(Rect { y: area.bottom(), height: 1, ..area }, buffer);
    }
    let focus = canvas
        .focus()
        .map_or((0, 0), |index| (canvas.items[index].middle(), canvas.items[index].y));
    let start = |focus: usize, all: usize, room: u16| {
        focus.saturating_sub(usize::from(room) / 2).min(all.saturating_sub(room.into())) as u16
    };
    let left = start(focus.0, width, area.width);
    let top = start(focus.1, height, area.height);
    for place in area.positions() {
        let source = Position::new(place.x - area.x + left, place.y - area.y + top);
        if whole.area.contains(source) {
            buffer[place] = whole[source].clone();
        }
    }
}

/// Adds a line that goes down from one item, across in the row under it, and down to the other.
fn add_branch(sides: &mut [Vec<usize>], from: &Item, to: &Item) {
    let row = &mut sides[from.y + 1];
    row[from.middle()] |= UP;
    row[to.middle()] |= DOWN;
    for x in from.middle().min(to.middle())..from.middle().max(to.middle()) {
        row[x] |= RIGHT;
        row[x + 1] |= LEFT;
    }
    sides[from.y + 2..to.y].iter_mut().for_each(|row| row[to.middle()] |= UP | DOWN);
}

fn text_of(item: &Item, lines: &[char]) -> (String, Style) {
    let centred = |text: &str, width: usize, fill: char| {
        let spare = width.saturating_sub(text.width());
        let fill = |count: usize| fill.to_string().repeat(count);
        format!("{}{text}{}", fill(spare - spare / 2), fill(spare / 2))
    };
    let style = |ink: &Ink| match ink {
        Ink::Title => Style::new().bold(),
        Ink::Faint => Style::new().dim(),
        Ink::Name => Style::new().fg(RUNNING).bold(),
        Ink::Empty => Style::new().fg(RUNNING),
        Ink::Tag => Style::new(),
    };
    match &item.shape {
        Shape::Cell(cell) | Shape::Node(cell, _) => {
            let (open, close, style) = look_of(cell);
            (format!("{open}{}{close}", centred(&cell.text, item.width - 2, ' ')), style)
        }
        Shape::Label(text, ink) => (centred(text, item.width, ' '), style(ink)),
        Shape::Bracket(name, ink) => {
            let inside = centred(name, item.width.saturating_sub(2), lines[LEFT | RIGHT]);
            (format!("{}{inside}{}", lines[UP | RIGHT], lines[UP | LEFT]), style(ink))
        }
    }
}

/// Returns what stands on either side of a cell's text, and its style. Neither needs colour.
fn look_of(cell: &Cell) -> (char, char, Style) {
    let style =
        if cell.is_changed { Style::new().fg(CHANGED).bold().underlined() } else { Style::new() };
    match cell.hold {
        Hold::Free => (' ', ' ', style),
        Hold::Waiting => ('(', ')', style),
        Hold::Within => (' ', ' ', style.bold()),
        Hold::Pointed => ('[', ']', Style::new().fg(RUNNING).bold().patch(style)),
    }
}
