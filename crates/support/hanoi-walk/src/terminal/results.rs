//! The results that the running call has so far, made to fit under the call stack.

use hanoi_cli::text::shortened;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::scene::Value;

/// Sets the values side by side if they are narrow enough, and else one under the other.
pub(super) fn rows(values: &[Value], width: usize, height: usize) -> Vec<Line<'static>> {
    let widest =
        |value: &Value| value.lines.iter().chain([&value.name]).map(|line| line.width()).max();
    let widths: Vec<usize> = values.iter().filter_map(widest).collect();
    if widths.iter().sum::<usize>() + widths.len() > width + 1 {
        let rows = (height / values.len()).max(2);
        let mut lines = Vec::new();
        for value in values {
            let folded = value.lines.iter().flat_map(|line| textwrap::wrap(line, width - 1));
            let shown = abridged(&folded.map(String::from).collect::<Vec<String>>(), rows - 1);
            lines.push(Line::from(format!(" {}", shortened(&value.name, width))).bold());
            lines.extend(shown.into_iter().map(|line| Line::from(format!("  {line}"))));
        }
        return lines.split_off(lines.len().saturating_sub(height / rows * rows));
    }

    let column = |value: &Value| {
        [vec![value.name.clone()], abridged(&value.lines, height.saturating_sub(1))].concat()
    };
    let columns: Vec<Vec<String>> = values.iter().map(column).collect();
    let gap = if widths.iter().sum::<usize>() + 3 * widths.len() < width { "   " } else { " " };
    let row = |index: usize| {
        let cell = |(column, &width): (&Vec<String>, &usize)| {
            let text = column.get(index).map_or("", String::as_str);
            format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
        };
        let cells: Vec<String> = columns.iter().zip(&widths).map(cell).collect();
        let line = Line::from(format!(" {}", cells.join(gap)));
        if index == 0 { line.bold() } else { line }
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
}

/// Leaves out the middle, so that at most `rows` lines remain.
fn abridged(lines: &[String], rows: usize) -> Vec<String> {
    match lines {
        [first, .., _] if rows < 3 && lines.len() > rows => vec![format!("{first}...")],
        [.., last] if lines.len() > rows && rows >= 3 => {
            [&lines[..rows - 2], &["...".to_string(), last.clone()]].concat()
        }
        _ => lines.to_vec(),
    }
}
