//! `hanoi-course walk`: an answer or any file of Rust, line by line.

mod export;
mod memory;
mod package;
mod position;
mod program;
mod recording;
mod refusals;
mod running;
mod screen;
mod submission;
mod towers;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hanoi_cli::command::notice;
use hanoi_cli::file::Output;
use hanoi_cli::look::Look;
use hanoi_cli::terminal::{can_redraw, is_interactive};
use hanoi_cli::text::{printable, quoted, refusal};

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::student::list;
use crate::trial::tester::Tester;
use export::Format;
use program::Program;
use recording::Walked;
use running::KeptInput;
use submission::SubmissionFolder;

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

    /// Start at the step that has this number in its title. As text or SVG, give only that step
    #[arg(long, value_name = "N")]
    step: Option<usize>,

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

pub fn run(args: &Args) -> io::Result<()> {
    let file = args.code.as_deref().filter(|name| name.to_lowercase().ends_with(".rs"));
    let format = match (args.format, &args.output) {
        (None, Some(path)) => Some(Format::of(path)?),
        (format, _) => format,
    };
    let inputs: Vec<&Path> =
        file.map(Path::new).into_iter().chain(args.source.as_deref()).collect();
    let output = args.output.as_ref().map(|path| Output::new(path, &inputs)).transpose()?;
    let may_have_screen = format.is_none() && can_redraw();
    let input = KeptInput::default();
    let program = Program {
        name: "",
        path: Path::new(""),
        call: args.call.as_deref(),
        skipped: &args.skip,
        arguments: &args.arguments,
        input: Some(&input).filter(|_| may_have_screen),
    };
    let course;
    let trace: screen::Tracer<'_> = match file {
        Some(file) => &move || trace_file(Path::new(file), program, args),
        None => {
            course = find_course()?;
            let exercise = chosen_exercise(&course, args)?;
            announce(exercise);
            let course = &course;
            &move || trace_exercise(course, exercise, program, args)
        }
    };
    let walked = trace()?;
    let walk = walked.walkthrough();
    let step = args.step.map(|number| export::step_index(&walk, number)).transpose()?;

    // When the program's input is piped in, the keys come from the terminal itself.
    if may_have_screen && (is_interactive() || running::reads_input(&walked.run.source)) {
        drop(walk);
        return screen::show(walked, step.unwrap_or(0), args.look, trace);
    }
    let write =
        |out: &mut dyn Write| format.unwrap_or(Format::Text).write(out, &walk, step, args.look);
    match output {
        Some(output) => output.write(|file| args.look.write_to(file, write)),
        None => args.look.write_to(io::stdout().lock(), write),
    }
}

/// Shows the answer that is in the exercise's own folder on the full screen.
pub fn show(exercise: &Exercise) -> io::Result<()> {
    announce(exercise);
    let trace = || Walked::of_test(exercise, &exercise.folder, Tester::new(), None);
    screen::show(trace()?, 0, Look::default(), &trace)
}

/// Returns the page for the program at `path`, which opens at the step with this `number`.
pub fn page(path: &Path, skipped: &[String], number: usize) -> io::Result<String> {
    let name = &name_of(path);
    let program = Program { name, path, call: None, skipped, arguments: &[], input: None };
    let walked = program.trace_alone(&[], &Tester::new())?;
    let walk = walked.walkthrough();
    Ok(export::page(&walk, export::step_index(&walk, number)?))
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn announce(exercise: &Exercise) {
    if is_interactive() {
        notice(format!("tracing {}", exercise.name));
    }
}

fn trace_file(path: &Path, program: Program<'_>, args: &Args) -> io::Result<Walked> {
    if args.disks.is_some() || args.source.is_some() {
        let problem =
            format!("--disks and --source are for an exercise, and {} is a file", quoted(path));
        return Err(refusal(problem, "choose the input with --call, as in --call \"fib(5)\""));
    }
    Program { name: &name_of(path), path, ..program }.trace()
}

fn find_course() -> io::Result<Course> {
    let course = Course::find().map_err(|error| {
        io::Error::other(format!("{error}. Or name a file that ends in .rs, which needs no course"))
    })?;
    Ok(course.in_students_order())
}

fn trace_exercise(
    course: &Course,
    exercise: &Exercise,
    program: Program<'_>,
    args: &Args,
) -> io::Result<Walked> {
    if args.call.is_none() && (!args.skip.is_empty() || !args.arguments.is_empty()) {
        let problem = "an exercise's test takes neither --skip nor arguments";
        return Err(refusal(problem, "give an input of your own with --call"));
    }
    let trace = |folder: &Path, path: &Path, tester: Tester| match args.call {
        None => Walked::of_test(exercise, folder, tester, args.disks),
        Some(_) => Program { name: &exercise.name, path, ..program }
            .trace_alone(&tester.libraries(folder)?, &tester),
    };
    let Some(path) = &args.source else {
        return trace(&exercise.folder, &exercise.folder.join("src/lib.rs"), Tester::new());
    };
    let text = files::read_text(path)?;
    let SubmissionFolder { scratch, tester, _lock } =
        SubmissionFolder::new(course, exercise, !args.unconfined)?;
    scratch.put(exercise, &Files::from([("lib.rs".into(), text.into_bytes())]))?;
    let mut walked = trace(&scratch.folder_of(exercise), path, tester)?;
    walked.paths[0] = path.clone();
    Ok(walked)
}

fn chosen_exercise<'a>(course: &'a Course, args: &Args) -> io::Result<&'a Exercise> {
    match (&args.code, &args.source) {
        (Some(name), _) => course.exercise(name),
        (None, None) => course.exercise_here().map_or_else(|| list::current(course), Ok),
        (None, Some(path)) => match course.exercises_defined_by(&files::read_text(path)?)[..] {
            [exercise] => Ok(exercise),
            _ => {
                let problem = format!("can't tell which exercise {} answers", quoted(path));
                let tip =
                    "name it, as in `hanoi-course walk 4 --source FILE`, or leave --source out";
                Err(refusal(problem, tip))
            }
        },
    }
}
