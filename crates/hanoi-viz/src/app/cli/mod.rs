//! The `hanoi-viz` command, and the parts of it that `hanoi-check` shares.

mod args;
mod print;
mod tree;

use std::io;
use std::process::ExitCode;

use hanoi_towers::cli;

pub use crate::app::look::Look;
pub use crate::app::screen::replay::Replay;

use crate::app::game::Game;
use crate::app::screen::{full, show_walk};
use crate::app::walk::Stepper;
use args::{Args, Command, check_move};

/// Runs `hanoi-viz` with the arguments of this process.
pub fn main() -> ExitCode {
    cli::exit_status(run(cli::parse()))
}

fn run(args: Args) -> io::Result<()> {
    match args.command {
        None => print::run(&args.print),
        Some(Command::Tree { puzzle, lesson, depth, look }) => {
            tree::run(lesson.unedited()?, puzzle.puzzle()?, depth.limit(), look)
        }
        Some(Command::Walk { puzzle, lesson, at, look }) => {
            let puzzle = puzzle.puzzle()?;
            let lesson = lesson.unedited()?;
            check_move(puzzle, at)?;
            full::need_terminal("walk", "`hanoi-viz --step`, `hanoi-viz tree` or --format html")?;
            show_walk(Stepper::at_move(lesson, puzzle, at), look)
        }
        Some(Command::Play { puzzle, look }) => {
            let puzzle = puzzle.puzzle()?;
            full::need_terminal("play", "`hanoi-check`, which judges moves that you write down")?;
            full::run(Game::new(puzzle), look)
        }
    }
}
