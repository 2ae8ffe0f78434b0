//! The `hanoi-viz` command.

mod args;
mod frame;
mod pace;
mod printer;

use std::process::ExitCode;

use clap::Parser;
use hanoi_towers::cli::exit_status;

use args::Args;

/// Runs `hanoi-viz` with the arguments of this process.
pub fn main() -> ExitCode {
    exit_status(printer::run(&Args::parse().print))
}
