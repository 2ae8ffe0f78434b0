//! Runs lesson 2's function, and prints each move with the three stacks.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use hanoi_cli::command;
use hanoi_towers::support::args::PuzzleArgs;
use hanoi_towers::support::printer::Printer;
use hanoi_towers::{Tower, hanoi};

const EXAMPLES: &str = "\
Examples:
  hanoi-towers                    four rings, from peg 1 to peg 3
  hanoi-towers 3 --from 2 --to 1  three rings, from peg 2 to peg 1
  hanoi-towers 25 --quiet         make 33 million moves, and show only the end";

/// Lesson 2: moves rings between three towers, and prints the towers after each move.
///
/// Each tower is shown as a list of ring sizes, bottom first.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Print only the last position and the number of moves
    #[arg(short, long)]
    quiet: bool,
}

fn main() -> ExitCode {
    command::exit_status(solve(command::parse()))
}

fn solve(args: Args) -> io::Result<ExitCode> {
    let puzzle = args.puzzle.puzzle()?;
    let n = puzzle.disks();

    let mut src = Tower::with_rings(n);
    let mut spr = Tower::new();
    let mut dst = Tower::new();

    // The function prints nothing itself. The printer sees each take and place on these towers.
    let printer = Printer::start(puzzle, [&src, &spr, &dst], args.quiet);
    let result = hanoi(n, &mut src, &mut spr, &mut dst);
    printer.finish([&src, &spr, &dst], result)
}
