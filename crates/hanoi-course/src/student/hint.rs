//! `hanoi-course hint`. The hints are the folded parts of the exercise's README.

use std::io::{self, Write};

use hanoi_cli::command::notice;
use hanoi_cli::text::refusal;
use owo_colors::OwoColorize;

use crate::course::Exercise;

pub fn run(exercise: &Exercise, number: usize) -> io::Result<()> {
    let hints = hints(exercise)?;
    let Some(hint) = number.checked_sub(1).and_then(|index| hints.get(index)) else {
        let problem = format!("{} has no hint {number}", exercise.name);
        return Err(refusal(problem, format!("give a --number from 1 to {}", hints.len())));
    };
    writeln!(anstream::stdout(), "{hint}")?;
    if number < hints.len() {
        notice(format!(
            "for the next one: hanoi-course hint {} -n {}",
            exercise.number(),
            number + 1
        ));
    }
    Ok(())
}

/// Returns the hints, each under its heading and ready to print.
pub fn hints(exercise: &Exercise) -> io::Result<Vec<String>> {
    let readme = exercise.readme()?;
    let folded = readme.split("</summary>").skip(1);
    let texts: Vec<&str> = folded.filter_map(|rest| rest.split("</details>").next()).collect();
    let hint = |(text, number): (&&str, usize)| {
        let heading = format!("Hint {number} of {} for {}", texts.len(), exercise.name);
        // Only the line ends go. Spaces may be a part of some code.
        let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
        format!("{}\n{}", heading.bold(), wrap(&lines.join(" ")))
    };
    Ok(texts.iter().zip(1..).map(hint).collect())
}

/// Breaks lines at 80 columns, but never inside a piece of code.
fn wrap(text: &str) -> String {
    const FIXED_SPACE: &str = "\u{a0}";
    let mut parts: Vec<String> = text.split('`').map(str::to_string).collect();
    for code in parts.iter_mut().skip(1).step_by(2) {
        *code = code.replace(' ', FIXED_SPACE);
    }
    textwrap::fill(&parts.join("`"), 80).replace(FIXED_SPACE, " ")
}
