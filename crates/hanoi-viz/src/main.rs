//! The `hanoi-viz` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    hanoi_viz::app::cli::main()
}
