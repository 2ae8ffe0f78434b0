//! One step as a picture for a slide. It has no style sheet, since programs for slides ignore those.

mod data;
mod pane;

use hanoi_cli::text::shortened;
use unicode_width::UnicodeWidthStr;

use crate::frame::Frame;
use crate::markup::{escaped, svg_text};
use crate::place::Place;
use crate::run::Run;
use crate::scene::Scene;
use crate::tokens::tokens;
use pane::{Area, FAINT, INK, Pane, Span, coloured};

// The slide is 1280 by 720 pixels.
const LEFT: Area = Area { x: 20.0, y: 56.0, width: 660.0, height: 580.0 };
const RIGHT: Area = Area { x: 692.0, width: 568.0, ..LEFT };
const GAP: f64 = 12.0;

/// More than this would need letters that can't be read from the back of a room.
const CODE_LINES: usize = 24;
const CODE_COLUMNS: usize = 64;
const STACK_COLUMNS: usize = 52;
const CALLS: usize = 9;
const CALLS_WITH_DATA: usize = 5;
const PRINTED_LINES: usize = 3;
const SENTENCE_COLUMNS: usize = 92;

const FUNCTION: &str = "#1447b8";

/// Draws the step at `place`: its code, its data and its call stack.
pub fn step_svg(place: impl Place) -> String {
    let scene = place.scene();
    let run = place.run();
    let mut shapes = code(&scene, &run).placed(LEFT, false);
    let data = data::pane(&scene);
    let stack = stack(&scene, &run, if data.width == 0.0 { CALLS } else { CALLS_WITH_DATA });
    if data.width == 0.0 {
        shapes += &stack.placed(RIGHT, false);
    } else {
        let share = (data.height / (data.height + stack.height)).clamp(0.4, 0.6);
        let above = Area { height: share * RIGHT.height, ..RIGHT };
        let used = above.height + GAP;
        shapes += &data.placed(above, true);
        shapes +=
            &stack.placed(Area { y: RIGHT.y + used, height: RIGHT.height - used, ..RIGHT }, false);
    }
    for (row, line) in textwrap::wrap(&scene.narration, SENTENCE_COLUMNS).iter().take(3).enumerate()
    {
        shapes += &svg_text(&format!(r#"x="20" y="{}""#, 662 + 25 * row), &escaped(line));
    }
    let title = escaped(&scene.title);
    shapes += &svg_text(r#"x="20" y="38" font-weight="bold""#, &title);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="720" viewBox="0 0 1280 720" font-family="Consolas, Menlo, DejaVu Sans Mono, monospace" font-size="22" fill="{INK}" color="{INK}">
<title>{title}</title>
<rect width="1280" height="720" fill="#fff"/>
{shapes}</svg>
"##
    )
}

/// Returns the lines around the running one. A long line is folded.
fn code(scene: &Scene, run: &Run) -> Pane {
    let first =
        scene.line.saturating_sub(CODE_LINES / 2).min(run.source.len().saturating_sub(CODE_LINES));
    // A long comment is no reason for small letters.
    let code = run.source.iter().filter_map(|line| line.code.split("//").next());
    let room = code.map(str::width).max().unwrap_or(0).clamp(CODE_COLUMNS * 2 / 3, CODE_COLUMNS);
    let mut pane = Pane::default();
    let lines = run.source.iter().zip(tokens(&run.source)).enumerate();
    for (index, (line, tokens)) in lines.skip(first).take(CODE_LINES) {
        let indent = (line.code.len() - line.code.trim_start().len()).min(room / 2);
        let arrow = if index == scene.line { '►' } else { ' ' };
        let mut row = vec![coloured(format!("{arrow}{:>3} ", line.label()), FAINT)];
        let mut columns = 0;
        for (kind, text) in &tokens {
            for word in text.split_inclusive(' ') {
                if columns + word.trim_end().width() > room {
                    pane.add_row(&row, index == scene.line);
                    columns = indent + 4;
                    row = vec![coloured(" ".repeat(5 + columns), FAINT)];
                }
                columns += word.width();
                row.push(coloured(shortened(word, room), colour_of(kind)));
            }
        }
        pane.add_row(&row, index == scene.line);
    }
    pane
}

fn colour_of(kind: &str) -> &'static str {
    match kind {
        "comment" => FAINT,
        "keyword" => "#8a1fb0",
        "type" => "#00667a",
        "literal" => "#186a1c",
        "function" => FUNCTION,
        _ => INK,
    }
}

/// Returns the outermost call and the innermost ones, and under them what was printed last.
fn stack(scene: &Scene, run: &Run, most_calls: usize) -> Pane {
    let heading = |text: &str| -> Span { (text.to_string(), r#"font-weight="bold""#.to_string()) };
    let mut pane = Pane::default();
    pane.add_row(&[heading("Call stack")], false);
    let hidden = scene.frames.len().saturating_sub(most_calls - 1);
    for (depth, frame) in scene.frames.iter().enumerate() {
        if hidden < 2 || depth == 0 || depth > hidden {
            let caller = scene.frames[..depth].last();
            add_call(&mut pane, frame, caller, run, depth + 1 == scene.frames.len());
        } else if depth == hidden {
            pane.add_row(&[coloured(format!("... {hidden} more calls"), FAINT)], false);
        }
    }
    let printed = run.prints[..scene.printed].concat();
    if !printed.is_empty() {
        pane.add_row(&[heading("Output")], false);
    }
    for line in printed.lines().skip(printed.lines().count().saturating_sub(PRINTED_LINES)) {
        pane.add_row(&[coloured(shortened(line, STACK_COLUMNS), INK)], false);
    }
    pane
}

fn add_call(pane: &mut Pane, frame: &Frame, caller: Option<&Frame>, run: &Run, is_running: bool) {
    let line = format!("  line {}", run.source[frame.line].number);
    let call = frame.fitted(caller, STACK_COLUMNS - line.len());
    let beside = frame.expression_beside(STACK_COLUMNS.saturating_sub(call.width() + line.len()));
    let under = if beside.is_empty() { frame.expression.as_str() } else { "" };
    let heading = [coloured(call, INK), coloured(beside, FUNCTION), coloured(line, FAINT)];
    pane.add_row(&heading, is_running);
    let locals = Vec::from_iter(frame.locals.iter().map(|local| local.text(STACK_COLUMNS / 2)));
    for (text, colour) in [(under, FUNCTION), (&locals.join(", "), INK)] {
        for row in textwrap::wrap(text, STACK_COLUMNS - 2).iter().filter(|row| !row.is_empty()) {
            pane.add_row(&[coloured(format!("  {row}"), colour)], is_running);
        }
    }
}
