//! Lays out what `watch` shows. The heading and the keys stay in view, and the report scrolls.

use hanoi_cli::text::shortened;
use owo_colors::OwoColorize;
use textwrap::core::display_width;

/// The report keeps this many rows. A hint or a warning that leaves it fewer scrolls with it.
const KEPT_ROWS: usize = 7;

pub(super) struct Page {
    pub heading: String,
    /// The part that scrolls, if the page is too long.
    pub body: String,
    /// The compiler's warnings in brief, or a hint.
    pub aside: String,
    pub footer: String,
}

impl Page {
    pub fn whole(&self) -> String {
        joined(&[&self.heading, &self.body, &self.aside, &self.footer], "\n\n")
    }

    /// Returns what a terminal of this size shows, with the body from its line `top` on. A `top`
    /// that is past the last screenful is moved back.
    pub fn fitted(&self, (columns, rows): (u16, u16), top: &mut usize) -> String {
        let columns = usize::from(columns).max(1);
        let rows = usize::from(rows);
        if height(&self.whole(), columns) <= rows {
            *top = 0;
            return self.whole();
        }
        let room =
            rows.saturating_sub(height(&self.heading, columns) + height(&self.footer, columns));
        let aside_rows = height(&self.aside, columns);
        let middle = if aside_rows + KEPT_ROWS <= room {
            joined(&[&window(&self.body, columns, room - aside_rows, top), &self.aside], "\n")
        } else {
            window(&joined(&[&self.aside, &self.body], "\n"), columns, room, top)
        };
        joined(&[&self.heading, &middle, &self.footer], "\n")
    }
}

fn joined(parts: &[&str], gap: &str) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(gap)
}

fn height(text: &str, columns: usize) -> usize {
    text.lines().map(|line| rows_of(line, columns)).sum()
}

fn rows_of(line: &str, columns: usize) -> usize {
    display_width(line).div_ceil(columns).max(1)
}

/// Returns as much of `text` as fits into `rows`, and under it a line that says how to see the rest.
fn window(text: &str, columns: usize, rows: usize, top: &mut usize) -> String {
    if height(text, columns) <= rows {
        *top = 0;
        return text.to_string();
    }
    let rows = rows.saturating_sub(1).max(1);
    // The terminal wraps a line by itself, so that a command can be copied whole. But a line that
    // is taller than the window has to be split.
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        let width = if rows_of(line, columns) > rows { columns } else { usize::MAX };
        lines.extend(textwrap::wrap(line, width).into_iter().map(String::from));
    }
    let last_top = lines.len() - fitting(lines.iter().rev(), columns, rows);
    *top = last_top.min(*top);
    let end = *top + fitting(lines[*top..].iter(), columns, rows);
    let keys = if end < lines.len() { "Down arrow: more" } else { "Up arrow: back" };
    let place = format!("({keys}. Lines {} to {end} of {})", *top + 1, lines.len());
    format!("{}\n{}", lines[*top..end].join("\n"), shortened(&place, columns).reversed())
}

/// Returns how many of these lines fit into `rows`.
fn fitting<'a>(lines: impl Iterator<Item = &'a String>, columns: usize, rows: usize) -> usize {
    let mut used = 0;
    let fits = |line: &&String| {
        used += rows_of(line, columns);
        used <= rows
    };
    lines.take_while(fits).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrolling_shows_every_word_and_never_more_than_fits() {
        let words = |letter: char| (0..300).map(move |number| format!("{letter}{number}."));
        let page = Page {
            heading: "Edit".to_string(),
            body: Vec::from_iter(words('a')).join("\n")
                + "\n\n"
                + &Vec::from_iter(words('b')).join(" "),
            aside: "A hint\nof two lines".to_string(),
            footer: "q: quit".to_string(),
        };
        for (columns, rows) in [(80, 24), (30, 8), (200, 60)] {
            let mut seen = String::new();
            for mut top in 0..400 {
                let text = page.fitted((columns, rows), &mut top);
                assert!(height(&text, columns.into()) <= rows.into(), "{text}");
                assert!(text.starts_with("Edit\n") && text.ends_with("\nq: quit"));
                seen += &text;
            }
            assert!(words('a').chain(words('b')).all(|word| seen.contains(&word)));
            assert!(seen.contains("of two lines"));
        }
    }
}
