//! Prints each move of lesson 2 with the three stacks.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use hanoi_towers::cli::{self, PuzzleArgs};
use hanoi_towers::{Position, Puzzle, Tower, hanoi};

/// Past this many rings, `--quiet` is silent for long enough to look stuck.
const SLOW_RINGS: u32 = 32;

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
    cli::exit_status(run(cli::parse()))
}

fn run(args: Args) -> io::Result<()> {
    let puzzle = args.puzzle.puzzle()?;
    let moves = puzzle.move_count();
    if args.quiet && puzzle.disks() > SLOW_RINGS {
        cli::notice(format!(
            "--quiet makes all {moves} moves before it prints anything; Ctrl-C stops it"
        ));
    } else {
        cli::announce_long_run(moves);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    if args.quiet {
        let [left, middle, right] = solve(puzzle)?;
        writeln!(out, "{left:?} {middle:?} {right:?}")?;
    } else {
        let mut position = puzzle.start();
        print_row("start", &position, &mut out)?;
        print_moves(puzzle, &mut position, &mut out)?;
    }
    writeln!(out, "{moves} {}", if moves == 1 { "move" } else { "moves" })?;
    out.flush()
}

/// Runs the lecture's function, and returns the towers from left to right.
fn solve(puzzle: Puzzle) -> io::Result<[Tower; 3]> {
    let mut src = Tower::with_rings(puzzle.disks());
    let mut spr = Tower::new();
    let mut dst = Tower::new();
    hanoi(puzzle.disks(), &mut src, &mut spr, &mut dst).map_err(io::Error::other)?;

    let mut towers: [Tower; 3] = Default::default();
    towers[puzzle.from().index()] = src;
    towers[puzzle.spare().index()] = spr;
    towers[puzzle.to().index()] = dst;
    Ok(towers)
}

/// The lecture's three steps once more, because the lecture's function has no place to print.
fn print_moves(puzzle: Puzzle, position: &mut Position, out: &mut impl Write) -> io::Result<()> {
    if puzzle.disks() == 0 {
        return Ok(());
    }
    print_moves(puzzle.first_half(), position, out)?;
    let step = puzzle.middle_move();
    let ring = position.apply(step).map_err(io::Error::other)?;
    print_row(&format!("ring {ring}: {step}"), position, out)?;
    print_moves(puzzle.second_half(), position, out)
}

fn print_row(label: &str, position: &Position, out: &mut impl Write) -> io::Result<()> {
    let [left, middle, right] = position.stacks();
    writeln!(out, "{label:<18}{left:?} {middle:?} {right:?}")
}
