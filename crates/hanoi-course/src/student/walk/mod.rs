//! `hanoi-course walk`: an answer or any file of Rust, line by line.

mod memory;
mod package;
mod position;
mod program;
mod recording;
mod refusals;
mod running;
mod submission;
mod towers;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use hanoi_cli::command::notice;
use hanoi_cli::file::Output;
use hanoi_cli::look::Look;
use hanoi_cli::seal::sealed;
use hanoi_cli::terminal::{can_redraw, is_interactive};
use hanoi_cli::text::{printable, quoted, refusal};
use hanoi_scenes::{TracedPlace, Walkthrough};
use hanoi_walk::{Walk, screen};

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::student::list;
use crate::trial::tester::Tester;
use program::Program;
use recording::Walked;
use submission::SubmissionFolder;

/// With its script and its style, a page then stays under 1 MB.
const MAX_PAGE_DATA: usize = 900_000;

#[derive(clap::Args)]
pub struct Args {
    /// An exercise, or any file that ends in .rs [default: the exercise in this folder, or else
    /// the first that isn't done]
    #[arg(value_name = "EXERCISE|FILE.rs")]
    code: Option<String>,

    /// Walk through this expression, such as "fib(5)", or through the file's test of this name
    #[arg(long, value_name = "EXPR", conflicts_with = "disks", allow_hyphen_values = true)]
    call: Option<String>,

    /// Let this function run without steps, and all that it calls. It may be given again
    #[arg(long, value_name = "NAME")]
    skip: Vec<String>,

    /// Walk through the test's call of this size [default: the smallest that fails, or else a
    /// small one that runs the most lines]
    #[arg(long, value_name = "N")]
    disks: Option<u32>,

    /// Take this file as the exercise's src/lib.rs. The exercise is not changed. On Linux, the
    /// code is kept from your files, as in grading
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,

    /// Run the code in --source with all your rights
    #[arg(long, requires = "source")]
    unconfined: bool,

    /// Print this in place of the full screen [default: as the name after -o ends]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: Look,

    /// The arguments for the file's program
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<OsString>,
}

impl Args {
    fn program<'a>(&'a self, name: &'a str, path: &'a Path) -> Program<'a> {
        let call = self.call.as_deref();
        Program { name, path, call, skipped: &self.skip, arguments: &self.arguments, input: None }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The tree of calls, with a line for each
    Text,
    /// The whole walkthrough, as one web page
    Html,
    /// The tree of calls, drawn for a slide
    Svg,
}

pub fn run(args: &Args) -> io::Result<()> {
    let file = args.code.as_deref().filter(|name| name.to_lowercase().ends_with(".rs"));
    let format = args.output.as_deref().map_or(Ok(args.format), |path| format_for(path, args))?;
    let inputs: Vec<&Path> =
        file.map(Path::new).into_iter().chain(args.source.as_deref()).collect();
    let output = args.output.as_ref().map(|path| Output::new(path, &inputs)).transpose()?;
    let traced = match file {
        Some(name) if args.disks.is_some() || args.source.is_some() => {
            let problem =
                format!("--disks and --source are for an exercise, and {} is a file", quoted(name));
            return Err(refusal(problem, "choose the input with --call, as in --call \"fib(5)\""));
        }
        Some(file) => {
            let path = Path::new(file);
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            args.program(&name, path).trace()?
        }
        None => {
            let course = Course::find().map_err(|error| {
                io::Error::other(format!(
                    "{error}. Or name a file that ends in .rs, which needs no course"
                ))
            })?;
            trace_exercise(&course.in_students_order(), args)?
        }
    };
    present(&traced, format, output, args.look)
}

/// Returns what to write to `output`, unless that is no place for it.
fn format_for(output: &Path, args: &Args) -> io::Result<Option<Format>> {
    match output.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        _ if args.format.is_some() => Ok(args.format),
        "html" | "htm" => Ok(Some(Format::Html)),
        "svg" => Ok(Some(Format::Svg)),
        "png" | "jpg" | "jpeg" | "gif" | "pdf" => Err(refusal(
            format!("can't make a file such as {}", quoted(output)),
            "end its name in .svg, .html or .txt",
        )),
        _ => Ok(None),
    }
}

/// Shows the answer that is in the exercise's own folder on the full screen.
pub fn show(exercise: &Exercise) -> io::Result<()> {
    announce(exercise);
    let traced = Walked::of_test(exercise, &exercise.folder, Tester::new(), None)?;
    present(&traced, None, None, Look::default())
}

fn announce(exercise: &Exercise) {
    if is_interactive() {
        notice(format!("tracing {}", exercise.name));
    }
}

fn trace_exercise(course: &Course, args: &Args) -> io::Result<Walked> {
    let text = args.source.as_deref().map(files::read_text).transpose()?;
    let exercise = match (&args.code, &text) {
        (Some(name), _) => course.exercise(name)?,
        (None, None) => course.exercise_here().map_or_else(|| list::current(course), Ok)?,
        (None, Some(text)) => match course.exercises_defined_by(text)[..] {
            [exercise] => exercise,
            _ => {
                let path = args.source.clone().unwrap_or_default();
                let problem = format!("can't tell which exercise {} answers", quoted(path));
                let tip =
                    "name it, as in `hanoi-course walk 4 --source FILE`, or leave --source out";
                return Err(refusal(problem, tip));
            }
        },
    };
    announce(exercise);
    let (Some(path), Some(text)) = (&args.source, text) else {
        let path = exercise.folder.join("src/lib.rs");
        return trace_answer(exercise, &exercise.folder, &path, Tester::new(), args);
    };
    let SubmissionFolder { scratch, tester, _lock } =
        SubmissionFolder::new(course, exercise, !args.unconfined)?;
    scratch.put(exercise, &Files::from([("lib.rs".into(), text.into_bytes())]))?;
    trace_answer(exercise, &scratch.folder_of(exercise), path, tester, args)
}

/// Traces `--call` with the file at `path`, or else the test of the exercise in `folder`.
fn trace_answer(
    exercise: &Exercise,
    folder: &Path,
    path: &Path,
    tester: Tester,
    args: &Args,
) -> io::Result<Walked> {
    if args.call.is_some() {
        return args.program(&exercise.name, path).trace_alone(&tester.libraries(folder)?, &tester);
    }
    if !args.skip.is_empty() || !args.arguments.is_empty() {
        let problem = "an exercise's test takes neither --skip nor arguments";
        return Err(refusal(problem, "give an input of your own with --call"));
    }
    Walked::of_test(exercise, folder, tester, args.disks)
}

fn present(
    traced: &Walked,
    format: Option<Format>,
    output: Option<Output>,
    look: Look,
) -> io::Result<()> {
    let walk = match &traced.moves {
        Some(played) => towers::walkthrough(&traced.run, played),
        None => Walkthrough::new(&traced.run, None),
    };
    let write = |out: &mut dyn Write| match format {
        None | Some(Format::Text) => hanoi_scenes::write_calls(out, &walk, look),
        Some(Format::Svg) => out.write_all(sealed(&hanoi_walk::tree_svg(&walk.tree())).as_bytes()),
        Some(Format::Html) => {
            let places: Vec<TracedPlace<'_, '_>> =
                (0..walk.steps().len()).map(|index| TracedPlace::new(&walk, index)).collect();
            out.write_all(sealed(&hanoi_walk::page(&places, MAX_PAGE_DATA)).as_bytes())
        }
    };
    // When the program's input is piped in, the keys come from the terminal itself.
    let has_screen = is_interactive() || (can_redraw() && running::reads_input(&traced.run.source));
    match output {
        Some(output) => output.write(|file| look.write_to(file, write)),
        None if format.is_none() && has_screen => {
            screen::run(Walk::new(TracedPlace::new(&walk, 0)), look)
        }
        None => look.write_to(io::stdout().lock(), write),
    }
}
