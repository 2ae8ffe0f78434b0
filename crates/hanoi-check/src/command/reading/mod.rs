//! Refuses a list whose verdict depends on how it is read.

#[cfg(test)]
mod tests;

use std::io;

use hanoi_cli::text::refusal;
use hanoi_moves::Reading;

use super::judgement::Judgement;

/// Returns the first of the `readings`, if `judge` says the same by all of them.
///
/// A reading is never preferred because its moves are legal: that would pass a backwards list.
pub(super) fn undisputed(
    readings: &[Reading],
    judge: impl Fn(&Reading) -> io::Result<Judgement>,
) -> io::Result<&Reading> {
    let outcome = |reading: &Reading| {
        let Judgement { verdict, puzzle, .. } = judge(reading).ok()?;
        Some((verdict.name(), verdict.foul().map(|foul| foul.number), puzzle.disks()))
    };
    let first = &readings[0];
    let (problem, tip) = if !first.is_sure {
        let problem = "could be a move, but the list is too short to show its wording";
        (problem.to_string(), "if it is one, say how to read it:")
    } else if readings[1..].iter().any(|other| outcome(other) != outcome(first)) {
        let problem = format!("can be read in {} ways, and the verdicts differ", readings.len());
        (problem, "say which is meant:")
    } else {
        return Ok(first);
    };
    let mut tip = tip.to_string();
    for reading in readings {
        if reading.example.0 != first.example.0 {
            tip += &format!("\nThis one starts on line {}:", reading.example.0);
        }
        tip += "\n ";
        if let Some(pattern) = reading.pattern() {
            tip += &format!(" {}", pattern.flag());
        }
        if readings.iter().any(|other| other.pegs != reading.pegs) {
            tip += &format!(" --pegs {}", reading.pegs.names.join(","));
        }
    }
    let (line, text) = &first.example;
    Err(refusal(format!("line {line} {problem}: `{text}`"), tip))
}
