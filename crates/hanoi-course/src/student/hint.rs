//! `hanoi-course hint`. The hints are the folded parts of the exercise's README.

use std::io::{self, Write};

use hanoi_cli::command::notice;
use hanoi_cli::text::refusal;
use owo_colors::OwoColorize;

use crate::course::Exercise;
use crate::prose::wrap;
use crate::trial::tester::Tester;

pub fn run(exercise: &Exercise, number: usize) -> io::Result<()> {
    let hints = hints(exercise)?;
    if hints.is_empty() {
        let problem = format!("{} was handed out without hints", exercise.name);
        return Err(refusal(problem, "ask your instructor, or run `hanoi-course walk`"));
    }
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
    // A stub always compiles.
    if exercise.is_untouched_in(&exercise.folder) {
        return Ok(());
    }
    match Tester::new().compile_error(&exercise.folder) {
        Ok(None) => {}
        Ok(Some(error)) => {
            writeln!(anstream::stdout(), "\n{}\n{error}", "But first, it has to compile:".bold())?
        }
        Err(error) => notice(format!("can't tell whether your code compiles: {error}")),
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
        format!("{}\n{}", heading.bold(), wrap(text))
    };
    Ok(texts.iter().zip(1..).map(hint).collect())
}
