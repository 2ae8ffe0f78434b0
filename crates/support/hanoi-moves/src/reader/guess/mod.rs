//! Proposes patterns for a list. Where its wording leaves a choice, it proposes one for each.

mod column;
mod stretch;
mod wording;

use std::io;

use hanoi_cli::text::refusal;

use super::pattern::Pattern;
use super::pegs::PegNames;
use super::reading::unknown_names;
use super::skipped::{is_a_summary, prompt_length};
use stretch::{LONGEST, Stretch, stretches, values};
use wording::Wording;

const COMMON: [&str; 3] = ["{from} to {to}", "{from} -> {to}", "{from} --> {to}"];

/// The patterns that the start of a list could have.
pub(super) struct Guess {
    /// There is at least one.
    pub patterns: Vec<Pattern>,
    /// If not, the list is too short to show that they are the wording of moves.
    pub is_sure: bool,
}

pub(super) fn guess(sample: &str, candidates: &[PegNames]) -> io::Result<Guess> {
    let without_prompt = |line: &str| match prompt_length(line) {
        _ if is_a_summary(line) => "\n".to_string(),
        0 => line.to_string(),
        length => format!("\n{}", &line[length..]),
    };
    let text: String = sample.split_inclusive('\n').map(without_prompt).collect();
    let values = values(&text, candidates);
    let stretches = stretches(&values);
    let has_a_prompt = text != sample;
    let any_wording = |stretch| Wording::new(stretch, &values, &text, candidates);
    let wording = |stretch| {
        let wording = any_wording(stretch).filter(Wording::is_sure)?;
        (!has_a_prompt || !wording.could_be_a_range()).then_some((stretch, wording))
    };

    // Positions, calls and pictures repeat too, but no arrow or "to" joins their numbers.
    let wordings = || stretches.iter().filter_map(wording);
    let best = wordings().find(|(_, wording)| wording.is_joined()).or_else(|| wordings().next());
    let Some((stretch, best)) = best else {
        let is_short = values.len() <= LONGEST;
        return match stretches.iter().filter(|_| is_short).find_map(any_wording) {
            Some(unsure) => propose(&unsure.patterns(), false, sample),
            None => propose(&[], true, sample),
        };
    };
    // What stands between the moves is skipped. What stands apart from them could be the real list.
    let is_apart = |other: &&Stretch| other.stands_apart_from(stretch);
    let mut texts = best.patterns();
    if let Some(rival) = stretches.iter().filter(is_apart).find_map(any_wording) {
        texts.extend(rival.patterns());
    }
    propose(&texts, true, sample)
}

fn propose(texts: &[String], is_sure: bool, sample: &str) -> io::Result<Guess> {
    let mut patterns: Vec<Pattern> = texts.iter().flat_map(|text| Pattern::parse(text)).collect();
    if patterns.is_empty() {
        // If a common pattern repeats, reading by it shows what stands in the way.
        let mut common = COMMON.into_iter().flat_map(Pattern::parse);
        let repeated = common.find(|pattern| unknown_names(pattern, sample, 3).is_some());
        patterns.push(repeated.ok_or_else(no_moves)?);
    }
    Ok(Guess { patterns, is_sure })
}

pub(super) fn no_moves() -> io::Error {
    refusal(
        "found no moves in a wording that is common, or that repeats enough to be sure of",
        "give the wording, such as --pattern \"from {from} to {to}\", and unusual names with \
         --pegs. Positions or directions alone are no moves",
    )
}
