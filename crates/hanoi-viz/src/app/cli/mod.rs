//! The `hanoi-viz` command.

mod args;
mod print;
mod tree;

use std::io;
use std::process::ExitCode;

use hanoi_cli::text::refusal;
use hanoi_cli::{command, terminal};
use hanoi_walk::{Walk, screen};

use crate::app::game::Game;
use crate::app::walk::Stepper;
use args::{Args, Command, check_move};

/// Runs `hanoi-viz` with the arguments of this process.
pub fn main() -> ExitCode {
    command::exit_status(run(command::parse()))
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
            need_terminal("walk", "`hanoi-viz --step`, `hanoi-viz tree` or --format html")?;
            screen::run(Walk::new(Stepper::at_move(lesson, puzzle, at)), look)
        }
        Some(Command::Play { puzzle, look }) => {
            let puzzle = puzzle.puzzle()?;
            need_terminal("play", "`hanoi-check`, which judges moves that you write down")?;
            screen::run(Game::new(puzzle), look)
        }
    }
}

fn need_terminal(command: &str, instead: &str) -> io::Result<()> {
    if terminal::is_interactive() {
        return Ok(());
    }
    let problem = format!("`hanoi-viz {command}` needs a terminal");
    Err(refusal(problem, format!("without one, use {instead}")))
}
