//! A command from start to end: its arguments, its notices and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, ExitCode, Termination};
use std::thread;
use std::time::Duration;

use clap::{Arg, Parser, value_parser};
use clap_complete::Shell;
use owo_colors::OwoColorize;

use crate::terminal;

/// A run of more steps than this is announced first.
const LONG_RUN: u64 = 1_000_000;

/// Reads the arguments of this process, as `Args::parse` does, and adds `--completions SHELL`.
///
/// It ends the process after `--help`, `--version` and `--completions`, and after a wrong call.
pub fn parse<Args: Parser>() -> Args {
    let completions = Arg::new("completions")
        .long("completions")
        .value_name("SHELL")
        .value_parser(value_parser!(Shell))
        .exclusive(true)
        .help("Print a script that makes this shell complete the command");
    let mut command = Args::command().arg(completions);
    let matches = command.get_matches_mut();
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        // Into memory first, because `generate` panics on a closed pipe.
        let name = command.get_name().to_string();
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, name, &mut script);
        let _ = io::stdout().write_all(&script).and_then(|()| io::stdout().flush());
        process::exit(0);
    }
    Args::from_arg_matches(&matches).unwrap_or_else(|error| error.format(&mut command).exit())
}

/// Turns the result of a run into an exit status, and prints the error if there is one.
///
/// A closed pipe is no error: the reader, such as `head`, has seen enough. To get here it must be
/// met by `writeln!(out, ...)?`. The standard `println!` would panic, and anstream's would go on.
pub fn exit_status(result: io::Result<impl Termination>) -> ExitCode {
    match result {
        Ok(done) => done.report(),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            complain(error);
            ExitCode::from(2)
        }
    }
}

/// Says on stderr how long a run is, if it has over a million steps and goes to a terminal.
///
/// It then waits two seconds.
pub fn announce_long_run(steps: u64) {
    if steps > LONG_RUN && terminal::has_screen() {
        notice(format!("this run has {steps} steps; Ctrl-C stops it"));
        // Or else the run would scroll the notice away before anybody had read it.
        thread::sleep(Duration::from_secs(2));
    }
}

/// Prints an error on stderr.
pub fn complain(text: impl Display) {
    tell("error:".red().bold(), text);
}

/// Prints a remark on stderr.
pub fn notice(text: impl Display) {
    tell("note:".cyan().bold(), text);
}

fn tell(label: impl Display, text: impl Display) {
    // If stderr is closed as well, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{label} {text}");
}
