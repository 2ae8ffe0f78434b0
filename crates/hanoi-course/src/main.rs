//! The `hanoi-course` command: comforts for a student, and grading for a class.

mod archive;
mod course;
mod files;
mod instructor;
mod student;
mod trial;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hanoi_cli::command;

use course::Course;
use instructor::{grade, handout};
use student::{hint, list, reset, update, walk, watch};

const EXAMPLES: &str = "\
Examples:
  hanoi-course watch                            test on every save, and move on
  hanoi-course walk 4                           your answer to 04, line by line
  hanoi-course hint 4                           a hint for exercise 04
  hanoi-course update ../week-2.zip             take in a later handout
  hanoi-course grade --class all.zip --csv grades.csv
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

    /// Walk through your own code line by line, beside its call stack and the towers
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

    /// Run this course's tests on students' answers. This runs their code: it is no sandbox
    Grade(grade::Args),

    /// Copy the course without its solutions
    Handout {
        /// A new or empty folder
        dir: PathBuf,

        /// Only these exercises, such as 1-6,8
        #[arg(long, value_name = "EXERCISES", value_delimiter = ',')]
        only: Vec<String>,

        /// Add setup.sh and run_autograder, so that the folder can be zipped for Gradescope
        #[arg(long)]
        gradescope: bool,
    },
}

fn main() -> ExitCode {
    command::exit_status(run(command::parse()))
}

fn run(args: Args) -> io::Result<()> {
    let course = Course::find()?;
    let command = args.command.unwrap_or(Command::List);
    let course = match command {
        Command::Grade(_) | Command::Handout { .. } | Command::Update { .. } => course,
        _ => course.in_students_order(),
    };
    match command {
        Command::List => list::run(&course),
        Command::Watch { exercise } => {
            watch::run(&course, exercise.map(|name| course.exercise(&name)).transpose()?)
        }
        Command::Walk(args) => walk::run(&course, &args),
        Command::Hint { exercise: Some(name), number } => {
            hint::run(course.exercise(&name)?, number)
        }
        Command::Hint { exercise: None, number } => hint::run(list::current(&course)?, number),
        Command::Reset { exercise } => reset::run(course.exercise(&exercise)?),
        Command::Update { from } => update::run(&course, &from),
        Command::Grade(args) => grade::run(&course, &args),
        Command::Handout { dir, only, gradescope } => {
            handout::run(&course, &course.select(&only)?, &dir, gradescope)
        }
    }
}
