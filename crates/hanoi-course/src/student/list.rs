//! `hanoi-course list`. Progress comes from the tests each time, so there is no state to lose.

use std::io::{self, Write};

use hanoi_check::Mistake;
use hanoi_cli::text::refusal;
use owo_colors::OwoColorize;

use crate::course::{Course, Exercise, Part};
use crate::trial::outcome::{Finding, Outcome};
use crate::trial::tester::Tester;

/// Lists the course, and then the practice, each with a count of its own.
pub fn run(course: &Course) -> io::Result<()> {
    let (practice, others): (Vec<&Exercise>, Vec<&Exercise>) =
        course.exercises.iter().partition(|exercise| exercise.is_practice());
    let mut out = anstream::stdout();
    if !others.is_empty() {
        let done = list(&others)?;
        writeln!(out, "\n{}", progress_bar(&done, false))?;
    }
    let mut done = Vec::new();
    for group in practice.chunk_by(|one, next| one.group() == next.group()) {
        let heading = format!("Practice: {}", group[0].group().unwrap_or_default());
        writeln!(out, "\n{}", heading.bold())?;
        done.extend(list(group)?);
    }
    if !done.is_empty() {
        writeln!(out, "\n{}", progress_bar(&done, true))?;
    }
    Ok(())
}

/// Prints a line for each of the `exercises`, and returns which of them are done.
fn list(exercises: &[&Exercise]) -> io::Result<Vec<bool>> {
    let mut done = Vec::new();
    for exercise in exercises {
        let outcome = outcome(exercise)?;
        let status = match outcome.finding {
            None if outcome.is_doubtful => format!("{} (recursion not checked)", "done".green()),
            None => "done".green().to_string(),
            Some(Finding::Mistake(Mistake::NotStarted)) => "not started".to_string(),
            Some(name) => format!("{}: {name}", "failing".red()),
        };
        let optional = if exercise.part() == Part::Optional { " (optional)" } else { "" };
        writeln!(anstream::stdout(), "{:17} {status}{optional}", exercise.name)?;
        done.push(outcome.passed());
    }
    Ok(done)
}

/// Returns the first exercise that isn't done.
pub fn current(course: &Course) -> io::Result<&Exercise> {
    for exercise in &course.exercises {
        if !outcome(exercise)?.passed() {
            return Ok(exercise);
        }
    }
    Err(refusal("every exercise is done", "name one, as in `hanoi-course hint 4`"))
}

/// Returns a bar with a place for each exercise, and the count.
pub fn progress_bar(done: &[bool], is_practice: bool) -> String {
    let bar: String = done.iter().map(|&done| if done { "##" } else { ".." }).collect();
    let count = done.iter().filter(|&&done| done).count();
    let practice = if is_practice { " in the practice" } else { "" };
    format!("[{bar}] {count} of {} done{practice}", done.len())
}

fn outcome(exercise: &Exercise) -> io::Result<Outcome> {
    // Every stub fails, so there is no need to build one.
    if exercise.is_untouched_in(&exercise.folder) {
        return Ok(Outcome::untouched());
    }
    Tester::new().trial(&exercise.folder, &mut || Ok(()))
}
