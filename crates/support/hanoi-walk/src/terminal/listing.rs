//! The source with the current line marked, made to fit its pane.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::run::SourceLine;

/// The mark before a line's number, and the space after it.
const GUTTER: usize = 2;

/// In a narrower pane, indentation is halved, so that fewer lines have to be folded.
const ROOMY: usize = 54;

pub(super) struct Listing {
    /// Each row, and the index of the source line that it is from.
    rows: Vec<(usize, Line<'static>)>,
    current: usize,
}

impl Listing {
    pub fn new(source: &[SourceLine], current: usize, width: usize, arrow: &str) -> Listing {
        let mut rows = Vec::new();
        let digits = digits(source);
        for (index, source_line) in source.iter().enumerate() {
            let line = &source_line.code;
            let code = line.trim_start();
            let indent = " ".repeat(
                ((line.len() - code.len()) / if width < ROOMY { 2 } else { 1 }).min(width / 2),
            );
            let further = format!("{indent}    ");
            let options = textwrap::Options::new(width - GUTTER - digits)
                .initial_indent(&indent)
                .subsequent_indent(&further);
            // A no-break space keeps each parameter in one piece.
            let code = code
                .replace(": ", ":\u{a0}")
                .replace("&mut ", "&mut\u{a0}")
                .replace("-> R", "->\u{a0}R");
            for (fold, part) in textwrap::wrap(&code, options).into_iter().enumerate() {
                let mark = if index == current && fold == 0 { arrow } else { " " };
                let number = if fold == 0 { source_line.label() } else { String::new() };
                let row =
                    Line::from(format!("{mark}{number:>digits$} {}", part.replace('\u{a0}', " ")));
                rows.push((index, if index == current { row.bold().reversed() } else { row }));
            }
        }
        Listing { rows, current }
    }

    /// The width at which no line is folded.
    pub fn full_width(source: &[SourceLine]) -> usize {
        GUTTER + digits(source) + source.iter().map(|line| line.code.len()).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Returns at most `height` rows, with the current line among them.
    pub fn fit(self, height: usize) -> Vec<Line<'static>> {
        let marked = self.rows.iter().position(|&(index, _)| index == self.current).unwrap_or(0);
        let top = marked.saturating_sub(height / 2).min(self.rows.len().saturating_sub(height));
        self.rows.into_iter().skip(top).take(height).map(|(_, row)| row).collect()
    }
}

fn digits(source: &[SourceLine]) -> usize {
    source.len().to_string().len().max(2)
}
