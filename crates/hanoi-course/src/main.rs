//! The `hanoi-course` command: comforts for a student, and exercises and grading for a class.

mod archive;
mod book;
mod built_in;
mod compile_error;
mod course;
mod files;
mod handout;
mod instructor;
mod lock_files;
mod prose;
mod student;
mod trial;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hanoi_cli::command;

use course::Course;
use instructor::{add, grade};
use student::{hint, list, reset, update, walk, watch};

const EXAMPLES: &str = "\
Examples:
  hanoi-course watch                            test on every save, and move on
  hanoi-course walk 4                           your answer to 04, line by line
  hanoi-course walk fib.rs --call \"fib(5)\"      any file of Rust, in any folder
  hanoi-course walk fib.rs --step 9 -o 9.svg    one step, for a slide
  hanoi-course hint 4                           a hint for exercise 04
  hanoi-course update ../week-2.zip             take in a later handout
  hanoi-course grade --class all.zip --csv grades.csv
  hanoi-course add flood-fill.rs                an exercise of your own
  hanoi-course handout ../handout --only 1-6    a copy for students

Run it in any folder of the course. An exercise is named by its number or its name.";

/// The Tower of Hanoi course: progress, hints and a watcher for students, and grading for a class.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, arg_required_else_help = true)]
struct Args {
    // Optional only so that `--completions` can stand alone.
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show each exercise as done, failing or not started
    List,

    /// Show the current exercise's report, test again on each save, and move on when it passes
    Watch {
        /// Where to start [default: the first that isn't done]
        exercise: Option<String>,
    },

    /// Walk through an answer or any file of Rust, with its variables, prints and tree of calls
    Walk(walk::Args),

    /// Show an exercise's hints, one at a time
    Hint {
        /// [default: the first that isn't done]
        exercise: Option<String>,

        /// Which hint: each gives away more than the last
        #[arg(short, long, default_value_t = 1)]
        number: usize,
    },

    /// Restore an exercise's stub, and keep your work in a backup
    Reset {
        /// Its number or its name
        exercise: String,
    },

    /// Take a later handout into your copy: new exercises and tests, and your answers kept
    Update {
        /// The handout's folder or zip
        from: PathBuf,
    },

    /// Run this course's tests on students' answers, and write marks and feedback
    Grade(grade::Args),

    /// Make an exercise of one file of Rust, which holds its task, its solution and its inputs
    Add {
        /// Such as flood-fill.rs, or 23-flood-fill.rs to choose the number
        file: PathBuf,
    },

    /// Copy the course without its solutions
    Handout(handout::Args),

    /// Give each `rust,walk` block in an mdBook a walkthrough. mdBook runs this
    Book(book::Args),
}

fn main() -> ExitCode {
    command::exit_status(run(command::parse()))
}

fn run(args: Args) -> io::Result<()> {
    let students_course = || Ok::<Course, io::Error>(Course::find()?.in_students_order());
    match args.command.unwrap_or(Command::List) {
        Command::List => list::run(&students_course()?),
        Command::Watch { exercise } => {
            let course = students_course()?;
            watch::run(&course, exercise.map(|name| course.exercise(&name)).transpose()?)
        }
        Command::Walk(args) => walk::run(&args),
        Command::Hint { exercise: Some(name), number } => {
            hint::run(students_course()?.exercise(&name)?, number)
        }
        Command::Hint { exercise: None, number } => {
            hint::run(list::current(&students_course()?)?, number)
        }
        Command::Reset { exercise } => reset::run(students_course()?.exercise(&exercise)?),
        Command::Book(args) => book::run(&args),
        Command::Update { from } => update::run(&Course::find()?, &from),
        Command::Grade(args) => grade::run(&Course::find()?, &args),
        Command::Add { file } => add::run(&Course::find()?, &file),
        Command::Handout(args) => handout::run(&Course::find()?, &args),
    }
}
