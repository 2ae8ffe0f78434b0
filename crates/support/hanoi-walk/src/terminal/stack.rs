//! The pane beside the code: the call stack, and under it the results and the prints so far.

use hanoi_cli::text::shortened;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::results;
use crate::frame::{Frame, Variable};
use crate::run::Run;
use crate::scene::Scene;

/// From this width on, the stack is indented and says what each call waits for.
const WORDY: usize = 70;

/// The heading, the outermost call, and a row for those left out.
const ROWS_ABOVE: usize = 3;

/// What there is to show of one call.
#[derive(Default)]
struct CallRows {
    heading: Line<'static>,
    /// It is empty if the heading has room for the expression.
    expression: Vec<Line<'static>>,
    variables: Vec<Line<'static>>,
}

impl CallRows {
    fn all(self) -> Vec<Line<'static>> {
        [vec![self.heading], self.expression, self.variables].concat()
    }
}

pub(super) fn pane(scene: &Scene, run: &Run, area: Rect) -> Vec<Line<'static>> {
    let width = usize::from(area.width);
    let height = usize::from(area.height);
    let printed = output(&run.prints[..scene.printed].concat(), width, height / 4);
    let height = height - printed.len();

    let mut calls: Vec<CallRows> =
        (0..scene.frames.len()).map(|depth| call(scene, run, depth, width)).collect();
    let mut running = calls.pop().map(CallRows::all).unwrap_or_default();
    let above = ROWS_ABOVE.min(1 + calls.len());
    running.truncate(height.saturating_sub(above).max(1));
    let results = match height.saturating_sub(above + running.len()) {
        0 | 1 => Vec::new(),
        rows => results::rows(&scene.values, width - 1, rows),
    };

    // The outermost call and the innermost ones matter most, then their expressions and variables.
    let room = height.saturating_sub(1 + running.len() + results.len()).max(ROWS_ABOVE - 1);
    if calls.len() > room {
        let hidden = calls.len() - room + 1;
        let heading = Line::from(format!(" ... {hidden} more calls"));
        calls.splice(1..=hidden, [CallRows { heading, ..CallRows::default() }]);
    }
    let mut spare = room - calls.len();
    let mut fit = |rows: &mut Vec<Line<'static>>| match spare.checked_sub(rows.len()) {
        Some(left) => spare = left,
        None => rows.clear(),
    };
    calls.iter_mut().rev().for_each(|call| fit(&mut call.expression));
    calls.iter_mut().rev().for_each(|call| fit(&mut call.variables));
    let mut pane = vec![spread(vec![" Call stack".into()], "at line", width).underlined()];
    pane.extend(calls.into_iter().flat_map(CallRows::all).chain(running));
    if pane.len() + results.len() < height {
        pane.push(Line::default());
    }
    pane.extend(results);
    pane.resize(height, Line::default());
    pane.extend(printed);
    pane
}

fn spread(mut left: Vec<Span<'static>>, right: &str, width: usize) -> Line<'static> {
    let used = left.iter().map(Span::width).sum::<usize>() + right.len();
    left.push(format!("{}{right}", " ".repeat(width.saturating_sub(used).clamp(1, WORDY))).into());
    Line::from(left)
}

fn marked(text: String, variable: Option<&Variable>) -> Span<'static> {
    match variable {
        Some(variable) if variable.is_changed => text.green().bold().underlined(),
        _ => text.into(),
    }
}

fn call(scene: &Scene, run: &Run, depth: usize, width: usize) -> CallRows {
    let frame: &Frame = &scene.frames[depth];
    let is_running = depth + 1 == scene.frames.len();
    let line = run.source[frame.line].number;
    let (indent, right) = if width >= WORDY {
        (" ".repeat(1 + depth.min(8)), format!("{} {line:>3}", frame.state))
    } else {
        (" ".to_string(), line.to_string())
    };
    let room = width.saturating_sub(indent.len() + right.len() + 1);
    let caller = scene.frames[..depth].last();
    let mut parts = frame.parts(caller, room);
    if parts.iter().map(|(text, _)| text.width()).sum::<usize>() > room {
        parts = vec![(frame.fitted(caller, room), None)];
    }
    let is_cut =
        |argument: &&Variable| !parts.iter().any(|(text, _)| *text == argument.text(usize::MAX));
    let cut = frame.arguments.iter().filter(|_| is_running).filter(is_cut);
    let below = format!("{indent}  ");
    let variables = packed(cut.chain(&frame.locals), &below, width);

    let used: usize = parts.iter().map(|(text, _)| text.width()).sum();
    let mut spans = vec![Span::from(indent)];
    spans.extend(parts.into_iter().map(|(text, variable)| marked(text, variable)));
    let mut expression = Vec::new();
    let beside = frame.expression_beside(room.saturating_sub(used));
    if !beside.is_empty() {
        spans.push(beside.italic());
    } else if !frame.expression.is_empty() {
        let options =
            textwrap::Options::new(width).initial_indent(&below).subsequent_indent(&below);
        let rows = textwrap::wrap(&frame.expression, options);
        expression.extend(rows.iter().map(|row| Line::from(row.to_string()).italic()));
    }
    let heading = spread(spans, &right, width);
    let heading = if is_running { heading.bold().reversed() } else { heading };
    CallRows { heading, expression, variables }
}

/// Returns rows with as many variables in each as fit.
fn packed<'a>(
    variables: impl Iterator<Item = &'a Variable>,
    indent: &str,
    width: usize,
) -> Vec<Line<'static>> {
    let mut rows: Vec<Line<'static>> = Vec::new();
    for variable in variables {
        let rest = variable.text(0).width() - "...".len().min(variable.text(0).width());
        let text = marked(variable.text(width.saturating_sub(indent.len() + rest)), Some(variable));
        match rows.last_mut() {
            Some(row) if row.width() + 2 + text.width() <= width => {
                row.spans.extend([", ".into(), text])
            }
            _ => rows.push(Line::from(vec![indent.to_string().into(), text])),
        }
    }
    rows
}

/// Returns a heading and the last lines that were printed, in at most `rows` rows.
fn output(printed: &str, width: usize, rows: usize) -> Vec<Line<'static>> {
    let last = printed.lines().rev().take(rows.max(2) - 1);
    let mut lines: Vec<Line<'static>> =
        last.map(|line| format!(" {}", shortened(line, width - 1)).into()).collect();
    if !lines.is_empty() {
        lines.push(spread(vec![" Output".into()], "", width).underlined());
    }
    lines.reverse();
    lines
}
