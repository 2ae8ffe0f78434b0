//! `hanoi-viz` with no subcommand: the steps, on standard output or in a file.

use std::io::{self, Write};
use std::time::Duration;

use hanoi_towers::cli::{announce_long_run, refusal};

use super::args::{Format, PrintArgs, check_move};
use crate::app::export::{file, html, svg};
use crate::app::outline::Outline;
use crate::app::printer::{Form, Pace, Printer};
use crate::lesson;

/// A file takes at most this many steps of text or JSON: the start and the moves of 20 disks.
const MAX_FILE_STEPS: u64 = 1 << 20;

pub(super) fn run(args: &PrintArgs) -> io::Result<()> {
    let puzzle = args.puzzle.puzzle()?;
    check_flags(args)?;
    let steps = match args.at {
        Some(number) => Outline::one_move(puzzle, check_move(puzzle, number)?),
        None => Outline::new(puzzle, args.depth.limit()),
    };
    let document = match args.format {
        Format::Svg => Some(svg::sheet(puzzle, steps)?),
        Format::Html => {
            let lesson = args.lesson.unwrap_or_default().unedited()?;
            Some(html::lesson(lesson, puzzle, args.depth.limit(), args.at)?)
        }
        Format::Text | Format::Json => None,
    };
    let write = |out: &mut dyn Write| match &document {
        Some(document) => out.write_all(document.as_bytes()),
        None => lesson::show_steps(&steps, &mut Printer::new(puzzle, form(args), pace(args), out)),
    };

    let later_steps = if document.is_some() { 0 } else { steps.last() - steps.first() };
    match &args.output {
        Some(_) if later_steps >= MAX_FILE_STEPS => Err(file::too_big("a file", MAX_FILE_STEPS)),
        Some(path) => file::write(path, |file| args.look.write_to(file, write)),
        None => {
            announce_long_run(later_steps);
            args.look.write_to(io::stdout().lock(), write)
        }
    }
}

fn form(args: &PrintArgs) -> Form {
    match args.format {
        Format::Json => Form::Json,
        _ if args.output.is_some() => Form::File(args.look.glyphs()),
        _ => Form::Window(args.look.glyphs()),
    }
}

fn pace(args: &PrintArgs) -> Pace {
    match args.delay {
        Some(millis) => Pace::Delay(Duration::from_millis(millis)),
        None if args.step => Pace::Enter,
        None if args.output.as_ref().is_some_and(|path| file::is_replaced(path)) => {
            Pace::UntilInterrupted
        }
        None => Pace::AtOnce,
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
