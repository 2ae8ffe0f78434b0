//! Lays out what `watch` shows, so that the start of a report is never scrolled away.

use owo_colors::OwoColorize;
use textwrap::core::display_width;

/// A report's headline and its line take this many rows. Nothing else may push them out.
const KEPT_ROWS: usize = 7;

pub(super) struct Page {
    pub heading: String,
    /// The part that is cut, from its end, if the page is too long.
    pub body: String,
    /// The compiler's warnings in brief, or a hint.
    pub aside: String,
    pub footer: String,
}

impl Page {
    /// Returns the text, cut to fit a terminal of this many columns and rows if there is one.
    pub fn text(&self, size: Option<(u16, u16)>) -> String {
        let (columns, rows) =
            size.map_or((usize::MAX, usize::MAX), |(columns, rows)| (columns.into(), rows.into()));
        let height =
            |text: &str| -> usize { text.lines().map(|line| rows_of(line, columns)).sum() };
        let room = rows.saturating_sub(height(&self.heading) + height(&self.footer));
        let aside = cut(&self.aside, columns, room.saturating_sub(KEPT_ROWS));
        let body = cut(&self.body, columns, room - height(&aside));

        let parts = [self.heading.as_str(), &body, &aside, &self.footer];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let airy = parts.join("\n\n");
        if height(&airy) <= rows { airy } else { parts.join("\n") }
    }
}

fn rows_of(line: &str, columns: usize) -> usize {
    display_width(line).div_ceil(columns.max(1)).max(1)
}

/// Returns as much of the start of `text` as fits into `rows`.
fn cut(text: &str, columns: usize, rows: usize) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_string).collect();
    let height =
        |lines: &[String]| -> usize { lines.iter().map(|line| rows_of(line, columns)).sum() };
    if height(&lines) > rows {
        let more = "(a taller window shows the rest)".dimmed().to_string();
        lines.truncate(rows);
        while !lines.is_empty() && height(&lines) + rows_of(&more, columns) > rows {
            lines.pop();
        }
        if rows > 0 {
            lines.push(more);
        }
    }
    lines.join("\n")
}
