//! The command line.

use std::io;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use hanoi_cli::look::Look;
use hanoi_cli::text::{counted, refusal};
use hanoi_towers::support::args::PuzzleArgs;
use hanoi_towers::{MAX_DISKS, Puzzle};

use crate::app::walk::Lesson;

const EXAMPLES: &str = "\
Examples:
  hanoi-viz                       four disks, every move
  hanoi-viz 3 --step              one move for each Enter
  hanoi-viz 6 --delay 300         an animation
  hanoi-viz 64 --at 1000000000    the position after a billion moves
  hanoi-viz 4 --depth 1           the lecture's three steps
  hanoi-viz 3 --format json       one JSON object for each step
  hanoi-viz 3 --format html -o walk.html
                                  the walkthrough as a web page
  hanoi-viz walk                  towers, code and call stack, line by line
  hanoi-viz play 3                solve it by hand";

/// Lesson 3: draws the towers in colour, at the start and after each move.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Walk through a lesson's code line by line, beside the towers and the call stack
    #[command(
        after_help = "Examples:\n  hanoi-viz walk\n  hanoi-viz walk 3 --lesson string --at 4"
    )]
    Walk {
        #[command(flatten)]
        puzzle: PuzzleArgs,

        /// Whose function to walk through
        #[arg(long, value_enum, default_value_t)]
        lesson: Lesson,

        /// Start at the line that makes this move
        #[arg(long, value_name = "MOVE", default_value_t = 0, hide_default_value = true)]
        #[arg(value_parser = parse_count, allow_negative_numbers = true)]
        at: u64,

        #[command(flatten)]
        look: Look,
    },

    /// Print the tree of calls, with their arguments and the numbered moves
    #[command(after_help = "Examples:\n  hanoi-viz tree 3\n  hanoi-viz tree 64 --depth 2")]
    Tree {
        #[command(flatten)]
        puzzle: PuzzleArgs,

        /// Whose parameters to show
        #[arg(long, value_enum, default_value_t)]
        lesson: Lesson,

        #[command(flatten)]
        depth: Depth,

        #[command(flatten)]
        look: Look,
    },

    /// Play the puzzle by hand, with the keys 1, 2 and 3
    #[command(after_help = "Examples:\n  hanoi-viz play\n  hanoi-viz play 6 --to 2")]
    Play {
        #[command(flatten)]
        puzzle: PuzzleArgs,

        #[command(flatten)]
        look: Look,
    },
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Depth {
    /// Show each call at this depth as one step; 1 gives the lecture's three steps
    #[arg(long, value_name = "D", value_parser = parse_count, allow_negative_numbers = true)]
    depth: Option<u64>,
}

impl Depth {
    pub fn limit(self) -> u32 {
        self.depth.map_or(MAX_DISKS, |depth| depth.min(MAX_DISKS.into()) as u32)
    }
}

#[derive(clap::Args)]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// Wait for Enter or a clicker before each move; q or the end of input stops
    #[arg(long, conflicts_with_all = ["delay", "at", "output"])]
    pub step: bool,

    /// Play by itself, with this many milliseconds for each move
    #[arg(long, value_name = "MS", conflicts_with_all = ["at", "output"])]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    pub delay: Option<u64>,

    /// Show only the position after this move; 0 is the start
    #[arg(long, value_name = "MOVE", value_parser = parse_count, allow_negative_numbers = true)]
    #[arg(conflicts_with = "depth")]
    pub at: Option<u64>,

    #[command(flatten)]
    pub depth: Depth,

    /// Whose function the html page walks through [default: towers]
    #[arg(long, value_enum)]
    pub lesson: Option<Lesson>,

    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    #[command(flatten)]
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Svg,
    Html,
}

fn parse_count(text: &str) -> Result<u64, String> {
    let problem = |_| format!("give a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(problem)
}

/// Returns `number`, unless the solution has no such move.
pub(super) fn check_move(puzzle: Puzzle, number: u64) -> io::Result<u64> {
    let last = puzzle.move_count();
    if number <= last {
        return Ok(number);
    }
    let disks = counted(puzzle.disks(), "disk");
    let problem = format!("move {number} is past the end: with {disks}, the last is move {last}");
    Err(refusal(problem, format!("give --at a move from 0 to {last}, or use more disks")))
}
