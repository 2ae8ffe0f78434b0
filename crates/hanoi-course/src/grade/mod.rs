//! `hanoi-course grade`: this course's tests, on each student's `src/` files.

mod borrowed;
mod gradebook;
mod scratch;
mod submission;

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use hanoi_towers::cli::{notice, refusal};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::trial::{Failure, Outcome};
use gradebook::Gradebook;
use scratch::Scratch;
use submission::Submission;

#[derive(clap::Args)]
pub struct Args {
    /// Each is one student's copy of the course, or of its `exercises` folder
    #[arg(value_name = "DIR", required = true)]
    dirs: Vec<PathBuf>,

    /// Only these exercises, such as 4,8
    #[arg(long, value_name = "EXERCISES", value_delimiter = ',')]
    only: Vec<String>,

    /// Also write a gradebook: a row for each submission, with 1 or 0 for each exercise
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Also write Gradescope's results.json, for a single submission
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

    /// How long the compiler may take over one exercise
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    build_limit: u64,
}

/// How one student did in one exercise.
struct Mark {
    outcome: Outcome,
    /// Something for the instructor to look at. It does not change the score.
    remark: Option<String>,
}

pub fn run(course: &Course, args: &Args) -> io::Result<()> {
    let exercises = course.select(&args.only)?;
    let submissions = Submission::find_all(&args.dirs, course)?;
    if args.gradescope.is_some() && submissions.len() > 1 {
        return Err(refusal("results.json holds one submission", "give --gradescope a single DIR"));
    }
    // Now, and not after half an hour of grading.
    for path in args.csv.iter().chain(&args.gradescope) {
        OpenOptions::new().append(true).create(true).open(path).map_err(|error| {
            refusal(
                format!("can't write {path:?}: {}", error.kind()),
                "close it, or give another file",
            )
        })?;
    }

    notice(format!("grading with the tests in {:?}", course.root.join("exercises")));
    let start = Instant::now();
    let style = ProgressStyle::with_template("grading [{wide_bar}] {pos} of {len}, {eta} to go");
    let bar = ProgressBar::new(submissions.len() as u64)
        .with_style(style.map_err(io::Error::other)?.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    let mut scratch = Scratch::new(course, &exercises, Duration::from_secs(args.build_limit))?;
    bar.reset_eta();

    let mut book = Gradebook::new(&exercises, &submissions);
    // The files matter more than the table, so a closed pipe does not end the run.
    let print = |text: String| bar.suspend(|| _ = writeln!(io::stdout(), "{text}"));
    print(book.table_heading());
    for submission in &submissions {
        let marks = marks(&mut scratch, submission, &exercises)?;
        bar.inc(1);
        print(book.add(&submission.name, marks));
    }
    drop(bar);

    if let Some(path) = &args.csv {
        files::write(path, book.csv()?)?;
    }
    if let Some(path) = &args.gradescope {
        files::write(path, book.gradescope(start.elapsed()))?;
    }
    write!(io::stdout(), "{}", book.reasons())
}

fn marks(
    scratch: &mut Scratch,
    submission: &Submission,
    exercises: &[&Exercise],
) -> io::Result<Vec<Mark>> {
    let sources: Vec<Result<Files, Failure>> =
        exercises.iter().map(|it| submission.source(it)).collect();
    let answers = || exercises.iter().copied().zip(&sources);
    let present =
        answers().filter_map(|(exercise, source)| Some((exercise, source.as_ref().ok()?)));
    scratch.load(&present.collect::<Vec<(&Exercise, &Files)>>())?;

    let mut marks = Vec::new();
    for (exercise, source) in answers() {
        marks.push(match source {
            Ok(source) => {
                Mark { outcome: scratch.test(exercise)?, remark: borrowed::remark(source) }
            }
            Err(failure) => Mark { outcome: Err(failure.clone()), remark: None },
        });
    }
    Ok(marks)
}
