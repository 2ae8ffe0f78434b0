//! The `hanoi-check` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    hanoi_check::command::main()
}
