//! `hanoi-viz` with no subcommand: the steps, on standard output or in a file.

use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use hanoi_cli::command::announce_long_run;
use hanoi_cli::file::{self, Output};
use hanoi_cli::seal::sealed;
use hanoi_cli::text::refusal;
use hanoi_towers::Puzzle;
use hanoi_walk::Direction::Forward;
use hanoi_walk::Place;

use super::args::{Format, PrintArgs, check_move};
use crate::app::outline::Outline;
use crate::app::printer::{Form, Pace, Printer};
use crate::app::svg;
use crate::app::walk::Stepper;
use crate::lesson;
use crate::picture::ink::Glyphs;

/// A file takes at most this many steps of text or JSON: the start and the moves of 20 disks.
const MAX_FILE_STEPS: u64 = 1 << 20;

/// A page of more steps than this would be slow to open.
const MAX_PAGE_STEPS: usize = 2000;

/// A picture takes the start and the moves of eight disks.
const MAX_SVG_STEPS: u64 = 256;

pub(super) fn run(args: &PrintArgs) -> io::Result<()> {
    let puzzle = args.puzzle.puzzle()?;
    check_flags(args)?;
    let steps = match args.at {
        Some(number) => Outline::one_move(puzzle, check_move(puzzle, number)?),
        None => Outline::new(puzzle, args.depth.limit()),
    };
    let later_steps = steps.last() - steps.first();
    let document = match args.format {
        Format::Svg if later_steps >= MAX_SVG_STEPS => {
            return Err(too_big("an SVG picture", MAX_SVG_STEPS));
        }
        Format::Svg => Some(sealed(&svg::sheet(puzzle, steps))),
        Format::Html => Some(sealed(&page(puzzle, args)?)),
        Format::Text | Format::Json => None,
    };
    let write = |out: &mut dyn Write| match &document {
        Some(document) => out.write_all(document.as_bytes()),
        None => lesson::show_steps(&steps, &mut Printer::new(puzzle, form(args), pace(args), out)),
    };

    let later_steps = if document.is_some() { 0 } else { later_steps };
    match &args.output {
        Some(_) if later_steps >= MAX_FILE_STEPS => Err(too_big("a file", MAX_FILE_STEPS)),
        Some(path) => Output::new(path, &[])?.write(|file| args.look.write_to(file, write)),
        None => {
            announce_long_run(later_steps);
            args.look.write_to(io::stdout().lock(), write)
        }
    }
}

/// Returns a lesson's page. It steps over the calls at `--depth`. With `--at`, it has only that
/// move.
fn page(puzzle: Puzzle, args: &PrintArgs) -> io::Result<String> {
    let lesson = args.lesson.unwrap_or_default().unedited()?;
    let next = |&step: &Stepper| {
        let next = match args.depth.limit() {
            _ if args.at.is_some() => step,
            0 => step.far_end(Forward),
            depth if step.stack().len() >= depth as usize => step.step_over(Forward),
            _ => step.step_in(Forward),
        };
        (next != step).then_some(next)
    };
    let first = Stepper::at_move(lesson, puzzle, args.at.unwrap_or(0));
    let steps: Vec<Stepper> =
        iter::successors(Some(first), next).take(MAX_PAGE_STEPS + 1).collect();
    if steps.len() > MAX_PAGE_STEPS {
        return Err(too_big("a web page", MAX_PAGE_STEPS as u64));
    }
    Ok(hanoi_walk::page(&steps, 0, usize::MAX))
}

/// The error for an export that would have more steps than `limit`.
fn too_big(what: &str, limit: u64) -> io::Error {
    let problem = format!("{what} holds at most {limit} steps, and this run has more");
    refusal(problem, "show whole calls as one step with --depth, or one move with --at")
}

fn form(args: &PrintArgs) -> Form {
    let glyphs = Glyphs::choose(args.look.is_ascii());
    match args.format {
        Format::Json => Form::Json,
        _ if args.output.is_some() => Form::File(glyphs),
        _ => Form::Window(glyphs),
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
