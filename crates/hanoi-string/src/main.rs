//! Prints the moves of lesson 1.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use hanoi_cli::command;
use hanoi_string::{hanoi, write_moves};
use hanoi_towers::support::args::PuzzleArgs;

/// Up to here, the program simply prints what the lecture's function returns.
const CLASSROOM_DISKS: u32 = 16;

const EXAMPLES: &str = "\
Examples:
  hanoi-string                    four disks, from peg 1 to peg 3
  hanoi-string 3 --from 2 --to 1  three disks, from peg 2 to peg 1
  hanoi-string 64 | head          the first ten of 18446744073709551615 moves";

/// Lesson 1: prints the moves that solve the Tower of Hanoi, one to a line.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn main() -> ExitCode {
    command::exit_status(run(command::parse()))
}

fn run(args: Args) -> io::Result<()> {
    let puzzle = args.puzzle.puzzle()?;
    command::announce_long_run(puzzle.move_count());

    let n = puzzle.disks();
    let fr = puzzle.from().number();
    let to = puzzle.to().number();
    let h = puzzle.spare().number();
    // `print!` would panic when the reader closes the pipe; `write!` returns an error instead.
    let mut out = io::stdout().lock();
    if n <= CLASSROOM_DISKS {
        write!(out, "{}", hanoi(n, fr, to, h))?;
    } else {
        write_moves(n, fr, to, h, &mut out)?;
    }
    out.flush()
}
