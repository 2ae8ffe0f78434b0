//! One way to read a list: its wording or its fields, its pegs' names and its disks' numbers.

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;

use hanoi_cli::text::{excerpt, refusal};

use super::fields::Fields;
use super::input::quote;
use super::matcher::{Found, Matcher};
use super::pattern::Pattern;
use super::pegs::PegNames;

/// A way to read a list.
#[derive(Clone)]
pub struct Reading {
    /// What it calls the pegs.
    pub pegs: PegNames,
    /// The number of the smallest disk, if disks are read: 0 if the first move names that, or else 1.
    pub first_disk: Option<u64>,
    /// The line of the first move, and the words of that line.
    pub example: (u64, String),
    /// If not, the list is too short to show that these are moves, and the user has to say so.
    pub is_sure: bool,
    pub(super) way: Way,
}

#[derive(Clone)]
pub(super) enum Way {
    Given(Matcher),
    Guessed(Matcher),
    Fields(Fields),
}

impl Reading {
    /// Returns `None` for CSV and JSON, which are read by the names of their fields.
    pub fn pattern(&self) -> Option<&Pattern> {
        match &self.way {
            Way::Given(matcher) | Way::Guessed(matcher) => Some(&matcher.pattern),
            Way::Fields(_) => None,
        }
    }

    /// Returns the first move that starts in `starts`.
    pub(super) fn find<'a>(&self, text: &'a str, starts: Range<usize>) -> Option<Found<'a>> {
        match &self.way {
            Way::Given(matcher) | Way::Guessed(matcher) => matcher.find(text, starts),
            Way::Fields(fields) => fields.find(text, starts, &self.pegs),
        }
    }

    /// Returns a reading for each of the `candidates` that name the pegs of the most moves.
    pub(super) fn fitting(
        sample: &str,
        candidates: &[PegNames],
        way: impl Fn(&PegNames) -> Way,
    ) -> Vec<Reading> {
        let mut fits = Vec::new();
        for pegs in candidates {
            let mut reading = Reading {
                pegs: pegs.clone(),
                first_disk: None,
                example: (0, String::new()),
                is_sure: true,
                way: way(pegs),
            };
            let (moves, strangers): (Vec<Found<'_>>, Vec<Found<'_>>) =
                every(sample, |starts| reading.find(sample, starts))
                    .partition(|found| !found.pegs.contains(&None));
            if !moves.is_empty() && moves.len() >= strangers.len() {
                let start = moves[0].range.start;
                reading.example =
                    (1 + sample[..start].matches('\n').count() as u64, quote(sample, start));
                reading.first_disk = moves[0].disk.map(|disk| disk.min(1));
                fits.push((Vec::from_iter(moves.iter().map(|found| found.pegs)), reading));
            }
        }
        let most = fits.iter().map(|(moves, _)| moves.len()).max();
        fits.retain(|(moves, _)| Some(moves.len()) == most);
        // Of names that give the same moves, the first will do.
        fits.dedup_by(|(moves, _), (earlier, _)| moves == earlier);
        fits.into_iter().map(|(_, reading)| reading).collect()
    }
}

/// Returns all that `find` finds in `text`, one after another.
pub(super) fn every<'a>(
    text: &'a str,
    find: impl Fn(Range<usize>) -> Option<Found<'a>>,
) -> impl Iterator<Item = Found<'a>> {
    std::iter::successors(find(0..text.len()), move |found| find(found.range.end..text.len()))
}

/// Returns the error for a pattern that stands at least `least` times in `sample`, if the words in
/// its holes repeat as the names of pegs do.
pub(super) fn unknown_names(pattern: &Pattern, sample: &str, least: usize) -> Option<io::Error> {
    let matcher = Matcher::new(pattern, &PegNames::default(), sample);
    let moves: Vec<Found<'_>> = every(sample, |starts| matcher.find(sample, starts)).collect();
    let [starts, goals] =
        [0, 1].map(|end| BTreeSet::from_iter(moves.iter().map(|found| found.names[end])));
    let names = Vec::from_iter(starts.union(&goals).copied());
    if moves.len() < least || names.len() > moves.len() + 1 {
        return None;
    }
    if let (Some(goal), 1, 2..) = (goals.first(), goals.len(), starts.len()) {
        let problem = format!("the goal peg never changes: it is always `{}`", excerpt(goal, 20));
        return Some(refusal(
            problem,
            "does the program print a variable's name, and not its value? If the pegs' names come \
             after that word, give them with --pegs",
        ));
    }
    let names = excerpt(&names.join(", "), 60);
    let problem = format!("where the pegs should be, the list has {names}");
    Some(refusal(
        problem,
        "give the three pegs' own names with --pegs, from left to right, with commas between",
    ))
}
