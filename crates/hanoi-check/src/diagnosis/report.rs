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
pub struct Report(pub(crate) Box<Contents>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    /// One heading for each explanation. There are several when they tie.
    pub headings: Vec<(Mistake, String)>,
    /// The lines under the heading that show the student's code and its calls.
    pub code: String,
    pub facts: Vec<String>,
    /// Blocks of text whose lines must stay as they are: pictures and diffs.
    pub figures: Vec<String>,
    pub question: Option<String>,
    #[cfg(feature = "tutor")]
    pub clues: Clues,
}

/// What a report does not show, but what helps to find the faulty line.
#[cfg(feature = "tutor")]
#[derive(Clone, Debug, Default)]
pub(crate) struct Clues {
    /// The message of a panic.
    pub panic: Option<String>,
    /// Its file, line and column.
    pub place: Option<(String, usize, usize)>,
    /// The first part of a text that is wrong, and what should stand there.
    pub patch: Option<(String, String)>,
    /// Which of the notes in the trace is about the step that went wrong.
    pub note: Option<usize>,
}

impl Report {
    /// Starts a report whose first line is `error[mistake]: headline`.
    pub fn new(mistake: Mistake, headline: impl Display) -> Report {
        let headings = vec![(mistake, headline.to_string())];
        Report(Box::new(Contents { headings, ..Contents::default() }))
    }

    /// Adds a sentence about what happened.
    pub fn fact(mut self, sentence: impl Display) -> Report {
        self.0.facts.push(sentence.to_string());
        self
    }

    /// Sets the question that ends the report. It should lead to the fix without giving it.
    pub fn ask(mut self, question: impl Display) -> Report {
        self.0.question = Some(question.to_string());
        self
    }

    /// Puts a cause in the first line. What stood there becomes the first fact.
    pub fn because(self, mistake: Mistake, headline: impl Display) -> Report {
        self.with_causes(vec![(mistake, headline.to_string())])
    }

    /// Returns the mistake that the first line names.
    pub fn mistake(&self) -> Mistake {
        self.0.headings[0].0
    }

    pub(crate) fn with_causes(mut self, causes: Vec<(Mistake, String)>) -> Report {
        let (_, symptom) = &self.0.headings[0];
        let mut letters = symptom.chars();
        let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        self.0.facts.insert(0, format!("{capital}{}.", letters.as_str()));
        self.0.headings = causes;
        self
    }

    #[cfg(feature = "cli")]
    pub(crate) fn mistakes(&self) -> Vec<Mistake> {
        self.0.headings.iter().map(|&(mistake, _)| mistake).collect()
    }

    #[cfg(any(feature = "cli", feature = "tutor"))]
    pub(crate) fn figure(mut self, figure: impl Display) -> Report {
        self.0.figures.push(figure.to_string());
        self
    }
}

/// Prints the report with colour codes, in lines of at most 80 columns.
impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Contents { headings, code, facts, figures, question, .. } = &*self.0;
        for (mistake, headline) in headings {
            let label = format!("error[{}]:", mistake.name());
            writeln!(f, "{}", labelled(label.red().bold(), headline))?;
        }
        write!(f, "{code}")?;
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
    let (left, right): (Vec<&str>, Vec<&str>) = (left.lines().collect(), right.lines().collect());
    let row = |index: usize| {
        let start = left.get(index).unwrap_or(&"");
        match right.get(index) {
            Some(end) => format!("{start}{}{end}", " ".repeat(column - display_width(start))),
            None => start.to_string(),
        }
    };
    (0..left.len().max(right.len())).map(row).collect::<Vec<String>>().join("\n")
}
