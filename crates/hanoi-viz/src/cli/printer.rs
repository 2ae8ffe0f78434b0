//! The step printer: one step after another, on standard output.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use anstream::AutoStream;
use crossterm::cursor::MoveToPreviousLine;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use hanoi_towers::Puzzle;
use hanoi_towers::cli::{announce_long_run, refusal};

use super::args::{Format, PrintArgs};
use super::frame;
use super::pace::Pace;
use crate::Step;
use crate::picture::text::{Glyphs, Room};

pub(super) fn run(args: &PrintArgs) -> io::Result<()> {
    let puzzle = args.puzzle.puzzle()?;
    let numbers = match args.at {
        Some(number) => check_move(puzzle, number).map(|()| number..=number)?,
        None => 0..=puzzle.move_count(),
    };
    announce_long_run(numbers.end() - numbers.start());
    let steps = numbers.map_while(|number| Step::at(puzzle, number));

    let stdout = AutoStream::new(io::stdout().lock(), args.look.color_choice());
    let mut out = BufWriter::new(stdout);
    print(args, puzzle, steps, &mut out)?;
    out.flush()
}

fn check_move(puzzle: Puzzle, number: u64) -> io::Result<()> {
    let last = puzzle.move_count();
    if number <= last {
        return Ok(());
    }
    let disks = frame::counted(puzzle.disks(), "disk");
    let problem = format!("move {number} is past the end: with {disks}, the last is move {last}");
    Err(refusal(problem, format!("give --at a move from 0 to {last}, or use more disks")))
}

fn print(
    args: &PrintArgs,
    puzzle: Puzzle,
    steps: impl Iterator<Item = Step>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let pace = match args.delay {
        Some(millis) => Pace::Delay(Duration::from_millis(millis)),
        None if args.step => Pace::Enter,
        None => Pace::AtOnce,
    };
    let in_place = args.delay.is_some() && can_move_cursor();
    let mut room = room();
    let mut lines = Vec::new();
    for step in steps {
        if !lines.is_empty() && !pace.wait(out)? {
            break;
        }
        if pace != Pace::AtOnce {
            // The window may have changed size during the wait.
            room = self::room();
        }
        if args.format == Format::Json {
            lines = vec![frame::json(&step)];
        } else {
            if in_place {
                erase(lines.len())?;
            } else if !lines.is_empty() {
                writeln!(out)?;
            }
            lines = frame::text(puzzle, &step, room, Glyphs::choose(args.look.ascii));
        }
        // Not anstream's `println!`: it ignores a closed pipe, so 64 disks would never stop.
        writeln!(out, "{}", lines.join("\n"))?;
    }
    Ok(())
}

/// Returns the terminal's size. Anything else is as wide as `COLUMNS` says, or else a page.
fn room() -> Room {
    if let Some((width, height)) = terminal_size::terminal_size_of(io::stdout()) {
        // The row under the picture is for the cursor.
        let height = usize::from(height.0).saturating_sub(1);
        return Room { width: width.0.into(), height, ..Room::PAGE };
    }
    let columns = env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
    let width = columns.filter(|&width| width > 0).unwrap_or(Room::PAGE.width);
    Room { width, ..Room::PAGE }
}

fn can_move_cursor() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Erases the last lines. It goes round anstream, which drops these codes along with the colours.
fn erase(lines: usize) -> io::Result<()> {
    if lines == 0 {
        return Ok(());
    }
    execute!(io::stdout(), MoveToPreviousLine(lines as u16), Clear(ClearType::FromCursorDown))
}
