//! `hanoi-course walk`: the student's own code, line by line.

mod narration;
mod place;
mod recording;
mod steps;
mod towers;
mod tree;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use hanoi_cli::command::notice;
use hanoi_cli::file;
use hanoi_cli::look::Look;
use hanoi_cli::terminal::is_interactive;
use hanoi_cli::text::refusal;
use hanoi_walk::{MAX_PAGE_STEPS, Walk, screen};

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::student::list;
use crate::trial::scratch::Scratch;
use crate::trial::tester::Tester;
use place::TracedPlace;
use recording::TracedAnswer;
use steps::Steps;

#[derive(clap::Args, Default)]
pub struct Args {
    /// [default: the one in this folder, or else the first that isn't done]
    exercise: Option<String>,

    /// Walk through the test's call of this size [default: the smallest that fails]
    #[arg(long, value_name = "N")]
    disks: Option<u32>,

    /// Take this file as the exercise's src/lib.rs. The exercise is not changed
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,

    /// Print the tree of calls, or a web page, in place of the full screen
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: Look,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Html,
}

pub fn run(course: &Course, args: &Args) -> io::Result<()> {
    let named = args.exercise.as_deref().map(|name| course.exercise(name)).transpose()?;
    let Some(path) = &args.source else {
        let exercise = match named.or(course.exercise_here()) {
            Some(exercise) => exercise,
            None => list::current(course)?,
        };
        return walk(exercise, &exercise.folder, Tester::new(), args);
    };

    let text = files::read_text(path)?;
    let exercise = match (named, &course.exercises_defined_by(&text)[..]) {
        (Some(exercise), _) | (None, &[exercise]) => exercise,
        _ => {
            let problem = format!("can't tell which exercise {path:?} answers");
            return Err(refusal(problem, "name it, as in `hanoi-course walk 4 --source FILE`"));
        }
    };
    // The libraries are those that the exercises have built already.
    let scratch = Scratch::new(course, &[exercise], course.root.join("exercises/target"))?;
    scratch.put(exercise, &Files::from([("lib.rs".into(), text.into_bytes())]))?;
    walk(exercise, &scratch.folder_of(exercise), scratch.tester(), args)
}

/// Shows the answer that is in the exercise's own folder on the full screen.
pub fn show(exercise: &Exercise) -> io::Result<()> {
    walk(exercise, &exercise.folder, Tester::new(), &Args::default())
}

fn walk(exercise: &Exercise, folder: &Path, tester: Tester, args: &Args) -> io::Result<()> {
    if is_interactive() {
        notice(format!("tracing {}", exercise.name));
    }
    let answer = TracedAnswer::new(exercise, folder, tester, args.disks)?;
    let wants_page =
        args.output.as_ref().is_some_and(|path| path.extension() == Some("html".as_ref()));
    let is_page = args.format.map_or(wants_page, |format| matches!(format, Format::Html));
    let steps = Steps::new(&answer, if is_page { MAX_PAGE_STEPS } else { usize::MAX });
    let write = |out: &mut dyn Write| {
        if !is_page {
            return tree::write(out, &steps, args.look);
        }
        let places: Vec<TracedPlace<'_>> =
            (0..steps.list.len()).map(|index| TracedPlace::new(&steps, index)).collect();
        out.write_all(hanoi_walk::page(&places).as_bytes())
    };
    match &args.output {
        Some(path) => file::write(path, |file| args.look.write_to(file, write)),
        None if args.format.is_none() && is_interactive() => {
            screen::run(Walk::new(TracedPlace::new(&steps, 0)), args.look)
        }
        None => args.look.write_to(io::stdout().lock(), write),
    }
}
