//! What `hanoi-check` prints: the verdict, and how the input was read.

use owo_colors::OwoColorize;
use serde_json::json;

use super::explain;
use crate::reader::{Reader, Skipped};
use crate::report::labelled;
use crate::verdict::{Judgement, Verdict};
use crate::{Mistake, Report};

/// How many skipped lines are quoted. The rest are given by their numbers.
const QUOTED_LINES: usize = 3;

pub(super) fn text(
    judgement: &Judgement,
    report: Option<&Report>,
    reader: &Reader<'_>,
    disks_are_assumed: bool,
) -> String {
    let Judgement { verdict, puzzle, moves, .. } = judgement;
    let names = &reader.notation.pegs.names;
    let line = |label: &str, text: &str| labelled(label.bold(), text) + "\n";

    let [from, to] = [puzzle.from(), puzzle.to()].map(|peg| &names[peg.index()]);
    let moves = moves.map_or("not read to the end".to_string(), |moves| moves.to_string());
    let task = format!("disks: {}, from peg {from} to peg {to}; moves: {moves}", puzzle.disks());
    let mut text = match report {
        None => line("verdict:", &format!("{} ({task})", verdict.name().green().bold())),
        Some(report) => {
            line("verdict:", &format!("{} ({task})", verdict.name())) + &report.to_string()
        }
    };

    let disks = match reader.notation.first_disk {
        None => "disks are not named",
        Some(0) => "disks count from 0 there, and from 1 here",
        Some(_) => "disks count from 1",
    };
    let order = if reader.notation.from > reader.notation.to { ", goal first" } else { "" };
    let (example, names) = (reader.example.as_deref().unwrap_or_default(), names.join(", "));
    text += &line(
        "read:",
        &format!("moves like `{example}`{order}; pegs {names} from left to right; {disks}"),
    );
    for Skipped { line: number, text: quote, .. } in reader.skipped.iter().take(QUOTED_LINES) {
        text += &line("skipped:", &format!("what is no move on line {number}, `{quote}`"));
    }
    if let Some([first, .., last] | [first @ last]) = reader.skipped.get(QUOTED_LINES..) {
        let (count, first, last) = (reader.skipped.len() - QUOTED_LINES, first.line, last.line);
        text += &line("skipped:", &format!("{count} more, among lines {first} to {last}"));
    }
    if disks_are_assumed {
        text += &line(
            "assumed:",
            "the number of disks, from the moves. The start of a big solution can be a whole small \
             one, so give --disks to be sure.",
        );
    }
    text
}

pub(super) fn json(
    judgement: &Judgement,
    report: Option<&Report>,
    reader: &Reader<'_>,
    disks_are_assumed: bool,
) -> String {
    let Judgement { verdict, puzzle, moves, position, .. } = judgement;
    let names = &reader.notation.pegs.names;
    let foul = if let Verdict::Illegal(foul) = *verdict { Some(foul) } else { None };

    // The plain facts are in the verdict already. `mistakes` is for their causes.
    let plain = [Mistake::IllegalMove, Mistake::Unsolved, Mistake::TooLong];
    let mut mistakes: Vec<&str> = Vec::new();
    for mistake in report.map(Report::mistakes).unwrap_or_default() {
        if !plain.contains(&mistake) && !mistakes.contains(&mistake.name()) {
            mistakes.push(mistake.name());
        }
    }
    let object = json!({
        "verdict": verdict.name(),
        "disks": puzzle.disks(),
        "moves": moves,
        "first_illegal": foul.map(|foul| foul.number),
        "mistakes": mistakes,
        "line": foul.map(|foul| foul.listed.line),
        "rule": foul.map(|foul| explain::rule(foul, names)),
        "moves_left": hanoi_viz::moves_left(position, puzzle.to()),
        "disks_assumed": disks_are_assumed,
        "peg_names": names,
        "skipped_lines": reader.skipped.iter().map(|skipped| skipped.line).collect::<Vec<u64>>(),
    });
    format!("{object}\n")
}
