//! Tells what the call that went wrong did: the calls that it made, and what they gave.

use hanoi_cli::text::excerpt;
use hanoi_trace::probe::MAX_DEPTH;
use hanoi_trace::{Argument, Call, Stop, Style, written};
use owo_colors::OwoColorize;

use super::run::TracedRun;
use crate::diagnosis::report::{WIDTH, labelled};
use crate::tutor::puzzle::note::Note;

/// More calls than this would push the question off the screen.
const SHOWN_CALLS: usize = 4;

/// The call that the report is about may take this many bytes, and one of its arguments so many.
const HEADING: usize = 110;
const SHORT_ARGUMENT: usize = 20;

/// An argument that is `drawn` below has only its name here.
pub(super) fn tell(run: &TracedRun<'_>, drawn: Option<&Argument<'_>>) -> String {
    let heading = |call: &Call<'_>| fitted(call, HEADING, drawn);
    let roots = run.roots();
    let waiting = run.waiting();
    let (call, made) = match roots[..] {
        [root] if root.returns("()") && drawn.is_none() => {
            (heading(root) + &leaves(root), run.children(root))
        }
        [root] => (heading(root), run.children(root)),
        _ => (run.failure.call.clone(), roots.clone()),
    };
    let has_ended_badly = run.failure.is_crash || run.failure.report.evidence.panic.is_some();
    let (heading, rows) = match waiting[..] {
        [outermost, _, ..] if has_ended_badly => {
            (format!("{}, and from there:", heading(outermost)), chain(run, &waiting[1..]))
        }
        _ if made.is_empty() => (call, Vec::new()),
        _ => (format!("{call}, which makes these calls:"), list(run, &made)),
    };
    let rows = rows.iter().map(|row| format!("  {}\n", excerpt(row, WIDTH - 2)));
    format!(
        "{}\n{}",
        labelled("call:".bold(), &excerpt(&heading, 2 * WIDTH - 20)),
        rows.collect::<String>()
    )
}

/// Returns a row for each call, with what it gave.
fn list<'a>(run: &TracedRun<'a>, calls: &[&Call<'a>]) -> Vec<String> {
    let mut shown = calls.to_vec();
    // The smaller problems matter more than the helpers.
    let recurses = |call: &&Call<'a>| run.is_smaller(call);
    if shown.len() > SHOWN_CALLS && shown.iter().any(recurses) {
        shown.retain(recurses);
    }
    if shown.len() > SHOWN_CALLS {
        shown.truncate(SHOWN_CALLS - 1);
    }
    let row = |call: &&Call<'_>| {
        let pegs = call.notes(run.trace).into_iter().filter_map(|note| Note::read(note)?.pegs());
        let moves: Vec<String> = pegs.map(|(from, to)| format!("{from} --> {to}")).collect();
        let gave = match call.result {
            _ if !moves.is_empty() => format!(" moves {}", moves.join(", ")),
            Some(result) if !call.returns("()") => {
                format!(" returns {}", written(result, Style::Outline, WIDTH))
            }
            _ => leaves(call),
        };
        let start = line_of(call);
        let room = (WIDTH - 2).saturating_sub(start.len() + gave.len()).max(WIDTH / 2);
        format!("{start}{}{gave}", fitted(call, room, None))
    };
    let mut rows: Vec<String> = shown.iter().map(row).collect();
    if shown.len() < calls.len() && run.trace.stop.is_none() {
        rows.push(format!("and {} more", calls.len() - shown.len()));
    }
    rows
}

/// Returns a row for each of the first calls that wait for one another.
fn chain(run: &TracedRun<'_>, waiting: &[&Call<'_>]) -> Vec<String> {
    let row = |call: &&Call<'_>| line_of(call) + &fitted(call, WIDTH - 12, None);
    let mut rows: Vec<String> = waiting.iter().take(SHOWN_CALLS - 1).map(row).collect();
    let is_cut = waiting.len() > rows.len();
    match (run.trace.stop, run.panicked_at(), waiting.last()) {
        (Some(Stop::Depth), _, _) => {
            rows.push(format!("and so on, until {MAX_DEPTH} calls are waiting"))
        }
        (None, Some(place), Some(last)) if is_cut => {
            rows.push(format!(
                "and so on, until {} panics on line {}",
                fitted(last, WIDTH / 2, None),
                place.line()
            ));
        }
        (None, Some(place), _) => rows.push(format!("which panics on line {}", place.line())),
        _ if is_cut => rows.push("and so on".to_string()),
        _ => {}
    }
    rows
}

/// Words `call`. Until it fits into `room`, its longest arguments lose their values. So a grid does
/// not push out the row and the column.
fn fitted(call: &Call<'_>, room: usize, drawn: Option<&Argument<'_>>) -> String {
    let text = |argument: &Argument<'_>| match drawn {
        Some(grid) if grid.parameter == argument.parameter => argument.name().to_string(),
        _ => argument.to_string(),
    };
    let mut arguments: Vec<String> = call.arguments.iter().map(text).collect();
    loop {
        let text = format!("{}({})", call.function.name(), arguments.join(", "));
        let long = (0..arguments.len()).filter(|&index| {
            arguments[index].len() > call.arguments[index].name().len() + SHORT_ARGUMENT
        });
        match long.max_by_key(|&index| arguments[index].len()) {
            Some(index) if text.len() > room && arguments.len() > 1 => {
                arguments[index] = call.arguments[index].name().to_string();
            }
            _ => return text,
        }
    }
}

/// Says what a call that returns nothing has left in its arguments.
fn leaves(call: &Call<'_>) -> String {
    let left = call.leaves(WIDTH / 2);
    if left.is_empty() { String::new() } else { format!(" leaves {}", left.join(", ")) }
}

fn line_of(call: &Call<'_>) -> String {
    call.site.map(|site| format!("line {}  ", site.line())).unwrap_or_default()
}
