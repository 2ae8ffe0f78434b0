//! The step printer: one step after another, on standard output or in a file.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::cursor::MoveToPreviousLine;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use hanoi_towers::Puzzle;
use hanoi_towers::cli::{announce_long_run, refusal};

use super::args::{Format, PrintArgs};
use super::pace::Pace;
use super::{check_move, frame};
use crate::export::{self, html, svg};
use crate::picture::text::Room;
use crate::step::{Outline, Step};

/// A file takes at most this many steps of text or JSON: the start and the moves of 20 disks.
const MAX_FILE_STEPS: u64 = 1 << 20;

pub(super) fn run(args: &PrintArgs) -> io::Result<()> {
    let puzzle = args.puzzle.puzzle()?;
    check_flags(args)?;
    let outline = Outline::new(puzzle, args.depth.limit());
    let (first, last) = match args.at {
        Some(number) => check_move(puzzle, number).map(|()| (number, number))?,
        None => (0, outline.last()),
    };
    let steps = (first..=last).map(|index| outline.step(index));

    let document = match args.format {
        Format::Svg => Some(svg::sheet(puzzle, steps.clone())?),
        Format::Html => {
            let lesson = args.lesson.unwrap_or_default();
            Some(html::page(lesson, puzzle, args.depth.limit(), args.at)?)
        }
        Format::Text | Format::Json => None,
    };
    let write = |out: &mut dyn Write| match &document {
        Some(document) => out.write_all(document.as_bytes()),
        None => print(args, puzzle, steps, out),
    };
    match &args.output {
        Some(_) if last - first >= MAX_FILE_STEPS && document.is_none() => {
            Err(export::too_big("a file", MAX_FILE_STEPS))
        }
        Some(path) => export::write_file(path, |file| args.look.write_to(file, write)),
        None => {
            if document.is_none() {
                announce_long_run(last - first);
            }
            args.look.write_to(io::stdout().lock(), write)
        }
    }
}

fn check_flags(args: &PrintArgs) -> io::Result<()> {
    if matches!(args.format, Format::Svg | Format::Html) && (args.step || args.delay.is_some()) {
        let problem = "an SVG picture or an HTML page is written all at once";
        return Err(refusal(problem, "leave out --step and --delay"));
    }
    if args.lesson.is_some() && args.format != Format::Html {
        let problem = "both lessons make the same moves, so --lesson changes nothing here";
        return Err(refusal(problem, "use it with `walk`, `tree` or --format html"));
    }
    Ok(())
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
    let mut room = if args.output.is_some() { page() } else { room() };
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
            lines = frame::text(puzzle, &step, room, args.look.glyphs());
        }
        // Not anstream's `println!`: it ignores a closed pipe, so 64 disks would never stop.
        writeln!(out, "{}", lines.join("\n"))?;
    }
    Ok(())
}

/// Returns the terminal's size, if there is one.
fn room() -> Room {
    if let Some((width, height)) = terminal_size::terminal_size_of(io::stdout()) {
        // The row under the picture is for the cursor.
        let height = usize::from(height.0).saturating_sub(1);
        return Room { width: width.0.into(), height, ..Room::PAGE };
    }
    page()
}

/// Outside a terminal, a picture may be as wide as `COLUMNS` says.
fn page() -> Room {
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
