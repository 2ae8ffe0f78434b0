//! Proposes patterns for a list. Where its wording leaves a choice, it proposes one for each.

mod column;
mod stretch;
mod wording;

use std::io;

use hanoi_cli::text::refusal;

use super::pattern::Pattern;
use super::pegs::PegNames;
use super::reading::unknown_names;
use super::skipped::prompt_length;
use stretch::{Stretch, stretches, values};
use wording::Wording;

/// Returns at least one pattern for the start of a list.
pub(super) fn patterns(sample: &str, candidates: &[PegNames]) -> io::Result<Vec<Pattern>> {
    let without_prompt = |line: &str| match prompt_length(line) {
        0 => line.to_string(),
        length => format!("\n{}", &line[length..]),
    };
    let text: String = sample.split_inclusive('\n').map(without_prompt).collect();
    let values = values(&text, candidates);
    let stretches = stretches(&values);
    let has_a_prompt = text != sample;
    let wording = |stretch| {
        let wording = Wording::new(stretch, &values, &text, candidates)?;
        (!has_a_prompt || !wording.could_be_a_range()).then_some((stretch, wording))
    };

    // Positions, calls and pictures repeat too, but no arrow or "to" joins their numbers.
    let wordings = || stretches.iter().filter_map(wording);
    let best = wordings().find(|(_, wording)| wording.is_joined()).or_else(|| wordings().next());
    let Some((stretch, best)) = best else {
        return common_pattern(sample);
    };
    // What stands between the moves is skipped. What stands apart from them could be the real list.
    let is_apart = |other: &&Stretch| other.stands_apart_from(stretch);
    let rival = stretches.iter().filter(is_apart).find_map(wording);
    let all = best
        .patterns()
        .into_iter()
        .chain(rival.into_iter().flat_map(|(_, rival)| rival.patterns()));
    let patterns: Vec<Pattern> = all.flat_map(|text| Pattern::parse(&text)).collect();
    if patterns.is_empty() { common_pattern(sample) } else { Ok(patterns) }
}

/// Returns a common pattern that repeats in `sample`. Reading by it shows what stands in the way.
fn common_pattern(sample: &str) -> io::Result<Vec<Pattern>> {
    let common = ["{from} to {to}", "{from} -> {to}", "{from} --> {to}"].map(Pattern::parse);
    let mut common = common.into_iter().flatten();
    let repeats = common.find(|pattern| unknown_names(pattern, sample, 3).is_some());
    repeats.map(|pattern| vec![pattern]).ok_or_else(|| {
        refusal(
            "found no moves in a wording that is common, or that repeats enough to be sure of",
            "give the wording, such as --pattern 'from {from} to {to}', and unusual names with \
             --pegs. Positions or directions alone are no moves",
        )
    })
}
