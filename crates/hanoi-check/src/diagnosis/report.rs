//! The report of one failure, laid out to fit on a screen.

use std::fmt::{self, Display};

use owo_colors::OwoColorize;
use textwrap::core::display_width;

use crate::Mistake;

/// How wide a report is.
pub(crate) const WIDTH: usize = 80;

/// What went wrong, the evidence, and a question that leads to the fix.
///
/// ```
/// use hanoi_check::{Mistake, Report};
///
/// let report = Report::new(Mistake::BaseCase, "the count for one disk is wrong")
///     .fact("It returned 2.")
///     .ask("How many moves does a single disk need?");
/// assert_eq!(report.mistake(), Mistake::BaseCase);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    /// One heading for each explanation. There are several when they tie.
    pub(crate) headings: Vec<(Mistake, String)>,
    pub(crate) facts: Vec<String>,
    /// Blocks of text whose lines must stay as they are: pictures and diffs.
    figures: Vec<String>,
    pub(crate) question: Option<String>,
    pub(crate) evidence: Box<Evidence>,
}

/// What leads from a report to the faulty line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    pub panic: Option<Panic>,
    /// The first part of a text that is wrong, and what should stand there.
    pub patch: Option<(String, String)>,
    /// The wrong value and a right one, as `Debug` writes them.
    pub values: Option<(String, String)>,
    /// Which of the notes in the trace is about the step that went wrong.
    pub note: Option<usize>,
    /// Whether the test knows that a recursive solution makes no smaller call for this input.
    pub is_base_case: bool,
    /// The student's code and its calls. It is the only part that is shown.
    pub listing: String,
}

/// The student's code panicked. `?` turns this into a [`Report`].
#[derive(Clone, Debug, Default)]
pub struct Panic {
    pub(crate) message: String,
    pub(crate) file: String,
    /// The line and the column, as rustc counts them.
    pub(crate) place: (usize, usize),
}

#[cfg(feature = "tutor")]
const _: () = {
    hanoi_trace::json!(struct Report { headings, facts, figures, question, evidence });
    hanoi_trace::json!(struct Evidence { panic, patch, values, note, is_base_case, listing });
    hanoi_trace::json!(struct Panic { message, file, place });
};

impl Report {
    /// Starts a report whose first line is `error[mistake]: headline`.
    pub fn new(mistake: Mistake, headline: impl Display) -> Report {
        Report {
            headings: vec![(mistake, headline.to_string())],
            facts: Vec::new(),
            figures: Vec::new(),
            question: None,
            evidence: Box::default(),
        }
    }

    /// Adds a sentence about what happened.
    pub fn fact(mut self, sentence: impl Display) -> Report {
        self.facts.push(sentence.to_string());
        self
    }

    /// Sets the question that ends the report. It should lead to the fix without giving it.
    pub fn ask(mut self, question: impl Display) -> Report {
        self.question = Some(question.to_string());
        self
    }

    /// Returns the mistake that the first line names.
    pub fn mistake(&self) -> Mistake {
        self.headings[0].0
    }

    pub(crate) fn headline(&self) -> &str {
        &self.headings[0].1
    }

    /// Puts causes in the place of the first line. What stood there becomes the first fact.
    pub(crate) fn with_causes(mut self, causes: Vec<(Mistake, String)>) -> Report {
        let mut letters = self.headline().chars();
        let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        self.facts.insert(0, format!("{capital}{}.", letters.as_str()));
        self.headings = causes;
        self
    }

    pub(crate) fn figure(mut self, figure: impl Display) -> Report {
        self.figures.push(figure.to_string());
        self
    }
}

/// Prints the report with colour codes, in lines of at most 80 columns.
impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { headings, facts, figures, question, evidence } = self;
        for (mistake, headline) in headings {
            let label = format!("error[{}]:", mistake.name());
            writeln!(f, "{}", labelled(label.red().bold(), headline))?;
        }
        write!(f, "{}", evidence.listing)?;
        if !facts.is_empty() {
            writeln!(f, "{}", textwrap::fill(&facts.join(" "), wrapping()))?;
        }
        if let Some(block) = figures.iter().cloned().reduce(|left, right| beside(&left, &right)) {
            writeln!(f, "{block}")?;
        }
        if let Some(question) = question {
            writeln!(f, "{}", labelled("think:".cyan().bold(), question))?;
        }
        Ok(())
    }
}

fn wrapping() -> textwrap::Options<'static> {
    // Not at hyphens: they are in arrows, flags and the names of folders.
    textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Returns `label text`, with any further lines indented.
pub(crate) fn labelled(label: impl Display, text: &str) -> String {
    textwrap::fill(&format!("{label} {text}"), wrapping().subsequent_indent("  "))
}

/// Sets two blocks side by side if there is room, and else one above the other.
fn beside(left: &str, right: &str) -> String {
    let width = |block: &str| block.lines().map(display_width).max().unwrap_or(0);
    let column = width(left) + 4;
    if column + width(right) > WIDTH {
        return format!("{left}\n{right}");
    }
    let left: Vec<&str> = left.lines().collect();
    let right: Vec<&str> = right.lines().collect();
    let row = |index: usize| {
        let start = left.get(index).unwrap_or(&"");
        match right.get(index) {
            Some(end) => format!("{start}{}{end}", " ".repeat(column - display_width(start))),
            None => start.to_string(),
        }
    };
    (0..left.len().max(right.len())).map(row).collect::<Vec<String>>().join("\n")
}
