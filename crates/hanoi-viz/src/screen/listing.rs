//! The lesson's source with the current line marked, made to fit its pane.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::picture::text::Glyphs;
use crate::walk::{Lesson, Phase, Stepper};

/// The mark, a line number and a space.
const GUTTER: usize = 4;

/// In a narrower pane, indentation is halved, so that fewer lines have to be folded.
const ROOMY: usize = 54;

pub(super) struct Listing {
    /// Each row, and the index of the source line that it is from.
    rows: Vec<(usize, Line<'static>)>,
    /// The lines that are not on the slide, if the run skips them.
    guard: std::ops::Range<usize>,
    current: usize,
}

impl Listing {
    pub fn new(stepper: Stepper, current: usize, width: usize, glyphs: Glyphs) -> Listing {
        let mut rows = Vec::new();
        for (index, line) in stepper.lesson.source().into_iter().enumerate() {
            let code = line.trim_start();
            let indent = " ".repeat((line.len() - code.len()) / if width < ROOMY { 2 } else { 1 });
            let further = format!("{indent}    ");
            let options = textwrap::Options::new(width - GUTTER)
                .initial_indent(&indent)
                .subsequent_indent(&further);
            // A no-break space keeps each parameter in one piece.
            let code = code
                .replace(": ", ":\u{a0}")
                .replace("&mut ", "&mut\u{a0}")
                .replace("-> R", "->\u{a0}R");
            for (fold, part) in textwrap::wrap(&code, options).into_iter().enumerate() {
                let mark = if index == current && fold == 0 { glyphs.marks[0] } else { " " };
                let number = if fold == 0 { (index + 1).to_string() } else { String::new() };
                let row = Line::from(format!("{mark}{number:>2} {}", part.replace('\u{a0}', " ")));
                rows.push((index, if index == current { row.bold().reversed() } else { row }));
            }
        }
        let [_, Phase::Test(half), ..] = *stepper.lesson.script(stepper.puzzle.disks()) else {
            return Listing { rows, guard: 0..0, current };
        };
        Listing { rows, guard: 1..stepper.lesson.line(1, Phase::Test(half)), current }
    }

    /// The width at which no line is folded.
    pub fn full_width(lesson: Lesson) -> usize {
        GUTTER + lesson.source().iter().map(|line| line.len()).max().unwrap_or(0)
    }

    pub fn full_height(&self) -> usize {
        self.rows.len()
    }

    /// The height of what is on the slide.
    pub fn least_height(&self) -> usize {
        self.rows.iter().filter(|(index, _)| !self.guard.contains(index)).count()
    }

    /// Returns at most `height` rows. The guard goes first, and then it scrolls.
    pub fn fit(mut self, height: usize) -> Vec<Line<'static>> {
        if self.rows.len() > height {
            self.rows.retain(|(index, _)| !self.guard.contains(index));
        }
        let marked = self.rows.iter().position(|&(index, _)| index == self.current).unwrap_or(0);
        let top = marked.saturating_sub(height / 2).min(self.rows.len().saturating_sub(height));
        self.rows.into_iter().skip(top).take(height).map(|(_, row)| row).collect()
    }
}
