//! One step as plain text.

use std::cell::Cell;

use hanoi_cli::look::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::view;
use crate::place::Place;

/// The step is drawn as on a screen of this size, whose empty rows are then left out.
const SCREEN: Rect = Rect { x: 0, y: 0, width: 110, height: 120 };

/// Returns the title of this step, and then its data, its sentence, its code and its stack.
pub fn step_text(place: impl Place, look: Look) -> String {
    let scene = place.scene();
    let mut buffer = Buffer::empty(SCREEN);
    view::draw(&mut buffer, SCREEN, look, &scene, &place.run(), &scene.narration, &Cell::new(0));

    let mut text = format!(" {}\n", scene.title);
    let mut follows_gap = false;
    for cells in buffer.content.chunks(SCREEN.width.into()) {
        let mut row = String::new();
        for (column, cell) in cells.iter().enumerate() {
            // A wide letter covers the cell after it too.
            if row.width() <= column {
                row += cell.symbol();
            }
        }
        let is_gap = ["", "|", "│"].contains(&row.trim());
        if !is_gap || !follows_gap {
            text = text + row.trim_end() + "\n";
        }
        follows_gap = is_gap;
    }
    text.trim_end_matches(['\n', ' ', '|', '│']).to_string() + "\n"
}
