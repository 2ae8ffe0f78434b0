//! The `hanoi-viz` command, and the parts of it that `hanoi-check` shares.

mod args;
mod frame;
mod look;
mod pace;
mod printer;
mod tree;

use std::io;
use std::process::ExitCode;

use hanoi_towers::Puzzle;
use hanoi_towers::cli::{self, refusal};

pub use crate::screen::replay::Replay;
pub use look::Look;

use crate::game::Game;
use crate::screen::{self, walk::Walk};
use crate::step::counted;
use crate::walk::Stepper;
use args::{Args, Command};

/// Runs `hanoi-viz` with the arguments of this process.
pub fn main() -> ExitCode {
    cli::exit_status(run(cli::parse()))
}

fn run(args: Args) -> io::Result<()> {
    match args.command {
        None => printer::run(&args.print),
        Some(Command::Tree { puzzle, lesson, depth, look }) => {
            tree::run(lesson, puzzle.puzzle()?, depth.limit(), look)
        }
        Some(Command::Walk { puzzle, lesson, at, look }) => {
            let puzzle = puzzle.puzzle()?;
            check_move(puzzle, at)?;
            screen::need_terminal("walk", "`hanoi-viz --step`, `hanoi-viz tree` or --format html")?;
            screen::run(Walk::new(Stepper::at_move(lesson, puzzle, at)), look)
        }
        Some(Command::Play { puzzle, look }) => {
            let puzzle = puzzle.puzzle()?;
            screen::need_terminal("play", "`hanoi-check`, which judges moves that you write down")?;
            screen::run(Game::new(puzzle), look)
        }
    }
}

/// Refuses a move that the solution doesn't have.
fn check_move(puzzle: Puzzle, number: u64) -> io::Result<()> {
    let last = puzzle.move_count();
    if number <= last {
        return Ok(());
    }
    let disks = counted(puzzle.disks(), "disk");
    let problem = format!("move {number} is past the end: with {disks}, the last is move {last}");
    Err(refusal(problem, format!("give --at a move from 0 to {last}, or use more disks")))
}
