//! `hanoi-course list`. Progress comes from the tests each time, so there is no state to lose.

use std::io::{self, Write};

use hanoi_check::Mistake;
use hanoi_cli::text::refusal;
use owo_colors::OwoColorize;

use crate::course::{Course, Exercise};
use crate::trial::outcome::{Finding, Outcome};
use crate::trial::tester::Tester;

pub fn run(course: &Course) -> io::Result<()> {
    let mut out = anstream::stdout();
    let mut done = Vec::new();
    for exercise in &course.exercises {
        let outcome = outcome(exercise)?;
        let status = match outcome.finding {
            None if outcome.is_doubtful => format!("{} (recursion not checked)", "done".green()),
            None => "done".green().to_string(),
            Some(Finding::Mistake(Mistake::NotStarted)) => "not started".to_string(),
            Some(name) => format!("{}: {name}", "failing".red()),
        };
        let optional = if exercise.is_optional() { " (optional)" } else { "" };
        writeln!(out, "{:18}{status}{optional}", exercise.name)?;
        done.push(outcome.passed());
    }
    writeln!(out, "\n{}", progress_bar(&done))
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
pub fn progress_bar(done: &[bool]) -> String {
    let bar: String = done.iter().map(|&done| if done { "##" } else { ".." }).collect();
    format!("[{bar}] {} of {} done", done.iter().filter(|&&done| done).count(), done.len())
}

fn outcome(exercise: &Exercise) -> io::Result<Outcome> {
    // Every stub fails, so there is no need to build one.
    if exercise.is_untouched_in(&exercise.folder) {
        return Ok(Outcome::untouched());
    }
    Tester::new().trial(&exercise.folder, &mut || Ok(()))
}
