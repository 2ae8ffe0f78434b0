//! `hanoi-course walk`: the student's own code, line by line.

mod film;
mod moment;
mod narration;
mod recording;
mod towers;
mod tree;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use hanoi_towers::cli::{notice, refusal};
use hanoi_towers::support::terminal::is_interactive;
use hanoi_viz::app::export::{file, html};
use hanoi_viz::app::screen::show_walk;
use hanoi_viz::app::walk::{Direction, Place};
use hanoi_viz::cli::Look;

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::list;
use crate::scratch::Scratch;
use crate::trial::Bench;
use film::Film;
use moment::Moment;
use recording::Recording;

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
        return walk(exercise, &exercise.folder, Bench::new(), args);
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
    walk(exercise, &scratch.folder_of(exercise), scratch.bench(), args)
}

/// Shows the answer that is in the exercise's own folder on the full screen.
pub fn show(exercise: &Exercise) -> io::Result<()> {
    walk(exercise, &exercise.folder, Bench::new(), &Args::default())
}

fn walk(exercise: &Exercise, folder: &Path, bench: Bench, args: &Args) -> io::Result<()> {
    if is_interactive() {
        notice(format!("tracing {}", exercise.name));
    }
    let recording = Recording::make(exercise, folder, bench, args.disks)?;
    let wants_page =
        args.output.as_ref().is_some_and(|path| path.extension() == Some("html".as_ref()));
    let document = match args.format {
        None if args.output.is_none() && is_interactive() => {
            return show_walk(Moment::first(&Film::new(&recording, usize::MAX)), args.look);
        }
        Some(Format::Html) => page(&recording)?,
        None if wants_page => page(&recording)?,
        _ => tree::text(&recording, args.look.is_ascii()),
    };
    match &args.output {
        Some(path) => file::write(path, |mut file| file.write_all(document.as_bytes())),
        None => io::stdout().write_all(document.as_bytes()),
    }
}

fn page(recording: &Recording) -> io::Result<String> {
    let film = Film::new(recording, html::MAX_STEPS);
    html::page(Moment::first(&film), |moment| moment.step_in(Direction::Forward))
}
