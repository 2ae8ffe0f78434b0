//! Where in an answer a report's mistake lies: at which move, or in which lines of a text.

use hanoi_cli::text::excerpt;
use pretty_assertions::StrComparison;

use crate::Report;
use crate::diagnosis::report::WIDTH;

/// How many lines of each text are compared, starting just before the first difference.
const WINDOW: usize = 50;

/// How many rows of the comparison are shown.
const ROWS: usize = 5;

impl Report {
    /// Says that the report is about this move, counting the calls of [`note_move`](super::note_move) from 1.
    pub fn about_move(mut self, number: usize) -> Report {
        self.evidence.note = number.checked_sub(1);
        self
    }

    /// Adds a diff of the first lines in which `yours` differs from `right`.
    pub fn diff(mut self, yours: &str, right: &str) -> Report {
        let lines = |text| str::split_inclusive(text, '\n');
        let same = lines(yours).zip(lines(right)).take_while(|(a, b)| a == b).count();
        let skipped = same.saturating_sub(1);
        self.evidence.patch = lines(yours).nth(same).zip(lines(right).nth(same)).map(patch);
        // In quotes, so that spaces and line ends can be seen.
        let window = |text| {
            let shown = lines(text).skip(skipped).take(WINDOW);
            let quoted = shown.map(|line| format!("\"{}\"", excerpt(line, WIDTH - 4)));
            quoted.collect::<Vec<String>>().join("\n")
        };
        let diff = StrComparison::new(&window(yours), &window(right)).to_string();
        // Its own heading speaks of "left" and "right", which would mean pegs here.
        let mut rows: Vec<&str> = diff.lines().skip(1).collect();
        if rows.len() > ROWS {
            rows.splice(ROWS.., [" ..."]);
        }
        let rows = rows.join("\n");
        self.figure(format!("from line {}: < yours, > expected\n{rows}", skipped + 1))
    }
}

/// Returns what is left of two lines without the start and the end that they share.
pub(super) fn patch((yours, right): (&str, &str)) -> (String, String) {
    let [yours, right] = [yours, right].map(|line| line.chars().take(WIDTH).collect::<Vec<char>>());
    let start = yours.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let [yours, right] = [&yours[start..], &right[start..]];
    let end = yours.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
    (String::from_iter(&yours[..yours.len() - end]), String::from_iter(&right[..right.len() - end]))
}
