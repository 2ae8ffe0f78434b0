//! Runs lesson 2's function, and prints each move with the three stacks.

mod lecture;
mod support {
    pub mod stage;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use hanoi_towers::cli::{self, PuzzleArgs};
use hanoi_towers::{Peg, Puzzle, RuleError};

// In this program, the towers of `lecture.rs` are the ones that print.
use support::stage::{Stage, Tower};

/// Up to this many rings, `--quiet` counts the moves one by one.
const COUNTED_RINGS: u32 = 10;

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

/// What a call of the lecture's function did.
struct Run {
    result: Result<(), RuleError>,
    /// The rings on pegs 1, 2 and 3 afterwards.
    stacks: [Vec<u32>; 3],
    moves: u64,
}

fn main() -> ExitCode {
    cli::exit_status(solve(cli::parse()))
}

fn solve(args: Args) -> io::Result<ExitCode> {
    let puzzle = args.puzzle.puzzle()?;
    let run = if args.quiet {
        run_quietly(puzzle)?
    } else {
        cli::announce_long_run(puzzle.move_count());
        run_on_stage(puzzle, Box::new(BufWriter::new(io::stdout())))?
    };

    let mut out = io::stdout();
    if args.quiet {
        let [left, middle, right] = &run.stacks;
        writeln!(out, "{left:?} {middle:?} {right:?}")?;
    }
    // Only an edited `lecture.rs` can go wrong.
    if let Err(rule) = run.result {
        cli::complain(format!("the function in lecture.rs broke a rule: {rule}"));
        return Ok(ExitCode::FAILURE);
    }
    writeln!(out, "{} {}", run.moves, if run.moves == 1 { "move" } else { "moves" })?;
    if run.stacks[puzzle.to().index()].len() != puzzle.disks() as usize {
        let goal = puzzle.to();
        cli::complain(format!("the function in lecture.rs did not bring every ring to peg {goal}"));
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs the lecture's function on towers that count each move, and write it to `out`.
fn run_on_stage(puzzle: Puzzle, out: Box<dyn Write>) -> io::Result<Run> {
    let stage = Stage::new(starting_towers(puzzle), out);
    stage.borrow_mut().print_row("start")?;

    let mut src = Tower { peg: puzzle.from(), stage: stage.clone() };
    let mut spr = Tower { peg: puzzle.spare(), stage: stage.clone() };
    let mut dst = Tower { peg: puzzle.to(), stage: stage.clone() };
    let result = match puzzle.disks() {
        0 => Ok(()),
        n => lecture::hanoi(n, &mut src, &mut spr, &mut dst),
    };

    let mut stage = stage.borrow_mut();
    stage.flush()?;
    let stacks = stage.towers.each_ref().map(hanoi_towers::Tower::sizes);
    Ok(Run { result, stacks, moves: stage.moves })
}

/// Counting slows the function down. So a tall tower is moved on the lesson's plain towers, once a
/// small one has shown that the function takes the usual number of moves.
fn run_quietly(puzzle: Puzzle) -> io::Result<Run> {
    if puzzle.disks() > SLOW_RINGS {
        let moves = puzzle.move_count();
        cli::notice(format!(
            "--quiet makes all {moves} moves before it prints anything; Ctrl-C stops it"
        ));
    }
    let small = Puzzle::new(COUNTED_RINGS, Peg::Left, Peg::Right).map_err(io::Error::other)?;
    if puzzle.disks() <= COUNTED_RINGS
        || run_on_stage(small, Box::new(io::sink()))?.moves != small.move_count()
    {
        return run_on_stage(puzzle, Box::new(io::sink()));
    }

    let mut src = hanoi_towers::Tower::with_rings(puzzle.disks());
    let mut spr = hanoi_towers::Tower::new();
    let mut dst = hanoi_towers::Tower::new();
    let result = hanoi_towers::hanoi(puzzle.disks(), &mut src, &mut spr, &mut dst);

    let mut stacks: [Vec<u32>; 3] = Default::default();
    stacks[puzzle.from().index()] = src.sizes();
    stacks[puzzle.spare().index()] = spr.sizes();
    stacks[puzzle.to().index()] = dst.sizes();
    Ok(Run { result, stacks, moves: puzzle.move_count() })
}

fn starting_towers(puzzle: Puzzle) -> [hanoi_towers::Tower; 3] {
    let mut towers: [hanoi_towers::Tower; 3] = Default::default();
    towers[puzzle.from().index()] = hanoi_towers::Tower::with_rings(puzzle.disks());
    towers
}
