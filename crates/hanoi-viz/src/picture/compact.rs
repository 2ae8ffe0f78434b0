//! The form for towers that don't fit upright: a line for each peg, bottom disk first.
//!
//! ```text
//! 1 │ 64..5
//! 2 │ 4 ►1◄
//! 3 │ 3 2
//! ```

use textwrap::core::display_width;

use super::ink::{Glyphs, marked, on_colour_of};
use super::{Column, Picture};

/// This many disks in a row, or more, are written as a range.
const SHORTEST_RANGE: usize = 4;

pub(super) fn lines(picture: &Picture, room: usize, glyphs: Glyphs) -> Vec<String> {
    let label = |column: &Column| format!("{} {}", column.name, column.role).trim().to_string();
    let labels = picture.columns.iter().map(|column| display_width(&label(column)));
    let label_width = labels.max().unwrap_or(0);
    let margin = |label: &str| {
        let padding = " ".repeat(label_width - display_width(label));
        format!("{label}{padding} {}", glyphs.pole)
    };

    let mut lines = Vec::new();
    for column in &picture.columns {
        let mut line = margin(&label(column));
        for (index, word) in words(picture, column, glyphs).iter().enumerate() {
            // A long stack goes on in a row of its own, so the terminal never has to wrap it.
            if display_width(&line) + 1 + display_width(word) > room && index > 0 {
                lines.push(line);
                line = margin("");
            }
            line += &format!(" {word}");
        }
        lines.push(line);
    }
    lines
}

/// Returns a word for each disk, or for each range of disks.
fn words(picture: &Picture, column: &Column, glyphs: Glyphs) -> Vec<String> {
    let number = |size: u32| on_colour_of(size, &size.to_string());
    let belong_together = |&lower: &u32, &upper: &u32| {
        lower - upper == 1 && picture.has_moved(lower) == picture.has_moved(upper)
    };
    let mut words = Vec::new();
    for run in column.disks.chunk_by(belong_together) {
        let bottom = run[0];
        let top = run[run.len() - 1];
        let run_words = if run.len() >= SHORTEST_RANGE {
            vec![format!("{}..{}", number(bottom), number(top))]
        } else {
            run.iter().map(|&size| number(size)).collect()
        };
        for word in run_words {
            words.push(if picture.has_moved(top) { marked(&word, glyphs) } else { word });
        }
    }
    words
}
