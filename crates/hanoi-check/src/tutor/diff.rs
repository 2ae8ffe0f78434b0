//! Where in an answer a report's mistake lies: at which move, or in which lines of a text.

use std::fmt::Debug;

use hanoi_cli::text::excerpt;
use hanoi_trace::{DebugValue, Difference, Style, Value, differences, probe, written};
use pretty_assertions::StrComparison;

use super::panic::ON_PAPER;
use crate::diagnosis::report::WIDTH;
use crate::{Mistake, Report};

/// How many lines of each text are compared, starting just before the first difference.
const WINDOW: usize = 50;

/// How many rows of the comparison are shown.
const ROWS: usize = 5;

/// Two values are compared up to this many bytes of their texts.
const COMPARED: usize = 100_000;

/// A value that is longer than this is not shown whole, if one of its parts can be named.
const SHORT: usize = 30;

const RETURNS: &str = "it returns ";
const HAS: &str = "a value that has ";

impl Report {
    /// Says that a call returns `yours` and not `right`.
    pub(super) fn wrong_value(yours: &dyn Debug, right: &dyn Debug) -> Report {
        let mut report = Report::new(Mistake::WrongValue, contrast(yours, right)).ask(ON_PAPER);
        let [yours, right] = [yours, right].map(probe::text_of);
        if yours.contains(['"', '\'']) {
            report.evidence.patch = Some(patch((&yours, &right)));
        }
        report.evidence.values = Some((yours, right));
        report
    }

    /// Says that the value in the first line is not returned, but left in this `argument`.
    pub(super) fn about_argument(&mut self, argument: &str) {
        for (_, headline) in &mut self.headings {
            let Some(rest) = headline.strip_prefix(RETURNS) else { continue };
            let at_a_place = rest.strip_prefix(HAS).and_then(|rest| {
                let (yours, rest) = rest.split_once(" at `")?;
                let (path, right) = rest.split_once('`')?;
                Some(format!("it leaves `{argument}{path}` as {yours}{right}"))
            });
            *headline = at_a_place.unwrap_or(format!("it leaves `{argument}` as {rest}"));
        }
    }

    /// Says that the report is about this move, counting the calls of [`note_move`](super::note_move) from 1.
    pub fn about_move(mut self, number: usize) -> Report {
        self.evidence.note = number.checked_sub(1);
        self
    }

    /// Says which value the report is about, and what it should be. The tutor follows the parts of
    /// a list or a text through the variables. The right value is not shown.
    pub fn about_values(mut self, yours: &dyn Debug, right: &dyn Debug) -> Report {
        self.evidence.values = Some((probe::text_of(yours), probe::text_of(right)));
        self
    }

    /// Adds a diff of the first lines in which `yours` differs from `right`.
    pub fn diff(mut self, yours: &str, right: &str) -> Report {
        let lines = |text| str::split_inclusive(text, '\n');
        let same = lines(yours).zip(lines(right)).take_while(|(a, b)| a == b).count();
        let skipped = same.saturating_sub(1);
        self.evidence.patch = lines(yours).nth(same).zip(lines(right).nth(same)).map(patch);
        self = self.about_values(&yours, &right);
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
fn patch((yours, right): (&str, &str)) -> (String, String) {
    let [yours, right] = [yours, right].map(|line| line.chars().take(WIDTH).collect::<Vec<char>>());
    let start = yours.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let [yours, right] = [&yours[start..], &right[start..]];
    let end = yours.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
    (String::from_iter(&yours[..yours.len() - end]), String::from_iter(&right[..right.len() - end]))
}

/// Says that a call returns `yours` and not `right`. Of long values, it says where they differ.
fn contrast(yours: &dyn Debug, right: &dyn Debug) -> String {
    let [yours, right] = [yours, right].map(|value| probe::debug_text(value, COMPARED).0);
    let both = [&yours, &right].map(|text| DebugValue::new(text));
    let found = differences(both[0].value(), both[1].value(), 1);
    let is_long = yours.len().max(right.len()) > SHORT;
    let Some(Difference { path, first, second }) =
        found.first().filter(|at| is_long && !at.path.is_empty())
    else {
        return contrast_texts(&yours, &right);
    };
    let shown = |value: &Option<Value<'_>>| match *value {
        Some(value) => excerpt(&written(value, Style::Debug, WIDTH), 2 * SHORT),
        None => "nothing".to_string(),
    };
    let path = excerpt(path, 2 * SHORT);
    format!("{RETURNS}{HAS}{} at `{path}`, and not {}", shown(first), shown(second))
}

/// Shows two texts from just before where they differ.
fn contrast_texts(yours: &str, right: &str) -> String {
    if yours == right {
        return format!(
            "{RETURNS}a wrong value, which starts as it should: {}",
            excerpt(yours, 70)
        );
    }
    let same = yours.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
    let skipped = if same > 50 { same - 20 } else { 0 };
    let dots = if skipped > 0 { "..." } else { "" };
    let shown = |value: &str| excerpt(&value.chars().skip(skipped).collect::<String>(), 70);
    format!("{RETURNS}{dots}{}, and not {dots}{}", shown(yours), shown(right))
}
