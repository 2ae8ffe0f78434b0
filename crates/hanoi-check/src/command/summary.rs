//! What `hanoi-check` prints: the verdict, and how the input was read.

use hanoi_moves::{Pattern, Reader};
use owo_colors::OwoColorize;
use serde_json::json;

use super::judgement::Judgement;
use crate::diagnosis::report::labelled;
use crate::{Mistake, Report};

pub(super) fn text(
    judgement: &Judgement,
    report: Option<&Report>,
    Reader { reading, notes, .. }: &Reader<'_>,
    disks_are_assumed: bool,
) -> String {
    let Judgement { verdict, puzzle, moves, names, .. } = judgement;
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

    let disks = match reading.first_disk {
        None => "disks are not read",
        Some(0) => "disks count from 0 there, and from 1 here",
        Some(_) => "disks count from 1",
    };
    let (_, example) = &reading.example;
    let names = names.join(", ");
    text += &line(
        "read:",
        &format!("moves like `{example}`; pegs {names} from left to right; {disks}"),
    );
    if let Some(pattern) = reading.pattern() {
        // It is never folded, so that it can be pasted.
        text += &format!("  {}\n", pattern.flag());
    }
    for (number, quote) in notes.skipped.iter().zip(&notes.quotes) {
        text += &line("skipped:", &format!("`{quote}` on line {number}, which is not a move"));
    }
    if let Some([first, .., last] | [first @ last]) = notes.skipped.get(notes.quotes.len()..) {
        let count = notes.skipped_count - notes.quotes.len() as u64;
        let is_all = notes.skipped_count == notes.skipped.len() as u64;
        let last = if is_all { last.to_string() } else { "the end".to_string() };
        text += &line("skipped:", &format!("{count} more, among lines {first} to {last}"));
    }
    if let Some(first) = notes.beside {
        text += &line("skipped:", &format!("what stands beside a move, first on line {first}"));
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
    Reader { reading, notes, .. }: &Reader<'_>,
    disks_are_assumed: bool,
) -> String {
    let Judgement { verdict, puzzle, moves, position, names, .. } = judgement;
    let foul = verdict.foul();

    // The plain facts are in the verdict already. `mistakes` is for their causes.
    let plain = [Mistake::IllegalMove, Mistake::Unsolved, Mistake::TooLong];
    let mut mistakes: Vec<&str> = Vec::new();
    for (mistake, _) in report.iter().flat_map(|report| &report.headings) {
        if !plain.contains(mistake) && !mistakes.contains(&mistake.name()) {
            mistakes.push(mistake.name());
        }
    }
    let object = json!({
        "verdict": verdict.name(),
        "disks": puzzle.disks(),
        "moves": moves,
        "first_illegal": foul.map(|foul| foul.number),
        "mistakes": mistakes,
        "line": foul.map(|foul| foul.line),
        "rule": foul.map(|foul| &foul.rule),
        "moves_left": hanoi_viz::moves_left(position, puzzle.to()),
        "disks_assumed": disks_are_assumed,
        "pattern": reading.pattern().map(Pattern::to_string),
        "peg_names": names,
        "skipped_lines": notes.skipped,
    });
    format!("{object}\n")
}
