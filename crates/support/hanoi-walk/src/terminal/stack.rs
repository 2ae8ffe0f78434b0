//! The pane beside the code: the call stack, and under it the results so far.

use hanoi_cli::text::shortened;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::scene::{Scene, SourceLine, Value};

/// From this width on, the stack is indented and says what each call waits for.
const WORDY: usize = 70;

/// The heading, the outermost call, a row for those left out, and the running one.
const LEAST_STACK_ROWS: usize = 4;

pub(super) fn pane(scene: &Scene, source: &[SourceLine], area: Rect) -> Vec<Line<'static>> {
    let width = usize::from(area.width);
    let height = usize::from(area.height);
    let spread = |left: &str, right: &str| {
        let left = shortened(left, width.saturating_sub(right.len() + 2));
        let gap = width.saturating_sub(left.width() + right.len() + 1).clamp(1, WORDY);
        Line::from(format!(" {left}{}{right}", " ".repeat(gap)))
    };

    let mut frames: Vec<Line<'static>> = Vec::new();
    for (depth, frame) in scene.frames.iter().enumerate() {
        let line = source[frame.line].number;
        let row = if width >= WORDY {
            let indent = " ".repeat(depth.min(8));
            spread(&format!("{indent}{}", frame.call), &format!("{} {line:>3}", frame.state))
        } else {
            spread(&frame.call, &line.to_string())
        };
        frames.push(if depth + 1 == scene.frames.len() { row.bold().reversed() } else { row });
    }
    let stack_rows = LEAST_STACK_ROWS.min(1 + frames.len());
    let values = values(&scene.values, width - 1, height.saturating_sub(stack_rows));

    // The outermost call and the innermost ones matter most.
    let room = height.saturating_sub(1 + values.len()).max(LEAST_STACK_ROWS - 1);
    if frames.len() > room {
        let hidden = frames.len() - room + 1;
        frames.splice(1..=hidden, [Line::from(format!(" ... {hidden} more calls"))]);
    }
    let mut pane = vec![spread("Call stack", "at line").underlined()];
    pane.extend(frames);
    if pane.len() + values.len() < height {
        pane.push(Line::default());
    }
    pane.extend(values);
    pane
}

/// Sets the values side by side if they are narrow enough, and else one under the other.
fn values(values: &[Value], width: usize, height: usize) -> Vec<Line<'static>> {
    let widest =
        |value: &Value| value.lines.iter().chain([&value.name]).map(|line| line.width()).max();
    let widths: Vec<usize> = values.iter().filter_map(widest).collect();
    if widths.iter().sum::<usize>() + widths.len() > width + 1 {
        let rows = (height / values.len()).max(2);
        let mut lines = Vec::new();
        for value in values {
            let folded = value.lines.iter().flat_map(|line| textwrap::wrap(line, width - 1));
            let shown = abridged(&folded.map(String::from).collect::<Vec<String>>(), rows - 1);
            lines.push(Line::from(format!(" {}", value.name)).bold());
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
