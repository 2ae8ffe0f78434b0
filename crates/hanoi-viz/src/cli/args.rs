//! The command line.

use clap::{ColorChoice, Parser, ValueEnum};
use hanoi_towers::cli::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  hanoi-viz                       four disks, every move
  hanoi-viz 3 --step              one move for each Enter
  hanoi-viz 6 --delay 300         an animation
  hanoi-viz 64 --at 1000000000    the position after a billion moves
  hanoi-viz 3 --format json       one JSON object for each step";

/// Lesson 3: draws the towers in colour, at the start and after each move.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(clap::Args)]
pub(super) struct PrintArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// Wait for Enter before each move; q or the end of input stops
    #[arg(long, conflicts_with_all = ["delay", "at"])]
    pub step: bool,

    /// Play by itself, with this many milliseconds for each move
    #[arg(long, value_name = "MS", conflicts_with = "at")]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    pub delay: Option<u64>,

    /// Show only the position after this move; 0 is the start
    #[arg(long, value_name = "MOVE", value_parser = parse_count, allow_negative_numbers = true)]
    pub at: Option<u64>,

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
}

/// The flags that say what the terminal can show.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Look {
    /// When to use colour; auto honours NO_COLOR and CLICOLOR_FORCE
    #[arg(long, value_name = "WHEN", default_value_t = ColorChoice::Auto)]
    pub color: ColorChoice,

    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

impl Look {
    pub fn color_choice(self) -> anstream::ColorChoice {
        match self.color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }
}

fn parse_count(text: &str) -> Result<u64, String> {
    let problem = |_| format!("give a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(problem)
}
