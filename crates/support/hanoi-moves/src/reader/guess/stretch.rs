//! Finds the stretches of text that repeat in a list, with other numbers and names in them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::column::{Column, one_line};
use crate::reader::pegs::PegNames;
use crate::reader::token::{number, splits_a_word, tokens};

/// The most numbers and names in one move.
pub(super) const LONGEST: usize = 8;

/// This many moves are looked at.
const SHOWN: usize = 64;

/// A number, or what may be a peg's name.
pub(super) struct Value<'a> {
    pub text: &'a str,
    /// Where it starts.
    pub offset: usize,
    /// All the text between it and the value before it.
    pub gap: &'a str,
}

/// Values in a row, with the same words and signs between them wherever they stand.
pub(super) struct Stretch {
    pub length: usize,
    /// The place of the first value, for each time that it stands in the list.
    pub starts: Vec<usize>,
}

/// Returns the values of a text, and then an empty one, whose gap is the end of the text.
pub(super) fn values<'a>(text: &'a str, candidates: &[PegNames]) -> Vec<Value<'a>> {
    let names: Vec<String> = candidates.iter().flat_map(|pegs| pegs.names.clone()).collect();
    let tokens = tokens(text, &names);
    // Without a `b` or a `c`, `a` is a word. So is the `l` of `l'anneau`.
    let is_in_use = |pegs: &&PegNames| {
        let named = tokens.iter().filter_map(|token| pegs.exactly(token.text));
        candidates.len() == 1 || BTreeSet::from_iter(named).len() > 1
    };
    let in_use: Vec<&PegNames> = candidates.iter().filter(is_in_use).collect();
    let mut values = Vec::new();
    let mut gap_start = 0;
    let mut offset = 0;
    for token in tokens {
        offset += token.gap.len();
        let is_name = in_use.iter().any(|pegs| pegs.exactly(token.text).is_some());
        if is_name || matches!(token.text.as_bytes(), [b'0'..=b'9', ..] | [b'A'..=b'Z']) {
            values.push(Value { text: token.text, offset, gap: &text[gap_start..offset] });
            gap_start = offset + token.text.len();
        }
        offset += token.text.len();
    }
    values.push(Value { text: "", offset: text.len(), gap: &text[gap_start..] });
    values
}

/// Returns all stretches. Those that account for more of the list come first.
pub(super) fn stretches(values: &[Value<'_>]) -> Vec<Stretch> {
    // A link is a gap and the kinds of value at its ends. Equal links get the same number.
    let mut known = HashMap::new();
    let mut links = Vec::new();
    for pair in values[..values.len() - 1].windows(2) {
        let kinds = [&pair[0], &pair[1]].map(|value| number(value.text).is_some());
        let fresh = known.len();
        links.push(*known.entry((kinds, shape(pair[1].gap))).or_insert(fresh));
    }
    let mut stretches = Vec::new();
    for length in 2..=LONGEST {
        let mut starts: BTreeMap<&[usize], Vec<usize>> = BTreeMap::new();
        for (start, row) in links.windows(length - 1).enumerate() {
            let starts = starts.entry(row).or_default();
            if starts.last().is_none_or(|last| last + length <= start) {
                starts.push(start);
            }
        }
        stretches.extend(starts.into_values().map(|starts| Stretch { length, starts }));
    }
    stretches.sort_by_key(|Stretch { length, starts }| {
        (Reverse(length * (starts.len() - 1)), Reverse(*length), starts[0])
    });
    stretches
}

/// Returns what has to be the same in two gaps: their words and signs, and whether a line ends.
fn shape(gap: &str) -> (String, bool) {
    (one_line(gap).to_ascii_lowercase(), gap.contains('\n'))
}

fn ends_with(text: &str, end: &str) -> bool {
    text.to_ascii_lowercase().ends_with(&end.to_ascii_lowercase())
}

impl Stretch {
    /// Returns its columns, and the wording after the last.
    pub fn columns<'a>(&self, values: &[Value<'a>]) -> (Vec<Column<'a>>, String) {
        let lead = self.lead(values);
        let is_led = |start: &usize| ends_with(&one_line(values[*start].gap), &lead);
        let starts = self.starts.iter().copied().filter(is_led).take(SHOWN).collect();
        let led = Stretch { length: self.length, starts };
        let column = |place: usize| {
            let gap = if place == 0 { &lead } else { values[led.starts[0] + place].gap };
            Column::new(gap, led.at(values, place).map(|value| value.text).collect())
        };
        ((0..self.length).map(column).collect(), led.tail(values, &lead))
    }

    /// Whether nothing marks its end, as in `1 3 1 2 3 2`, which could be pairs or triples.
    pub fn runs_on(&self, values: &[Value<'_>]) -> bool {
        let inner = shape(values[self.starts[0] + self.length - 1].gap);
        let unmarked = self
            .at(values, self.length)
            .filter(|next| !next.text.is_empty() && shape(next.gap) == inner);
        3 * unmarked.count() >= self.starts.len().min(SHOWN)
    }

    /// Whether it stands mostly before the first of `other`, or after the last.
    pub fn stands_apart_from(&self, other: &Stretch) -> bool {
        let end = other.starts[other.starts.len() - 1] + other.length;
        let apart = self
            .starts
            .iter()
            .filter(|&&start| start + self.length <= other.starts[0] || start >= end);
        self.starts.len() >= other.starts.len().min(3) && 2 * apart.count() > self.starts.len()
    }

    /// Returns the value at `place` in it, for each time that it stands in the list.
    fn at<'v, 'a>(
        &self,
        values: &'v [Value<'a>],
        place: usize,
    ) -> impl Iterator<Item = &'v Value<'a>> {
        self.starts.iter().take(SHOWN).map(move |start| &values[start + place])
    }

    /// Returns the words and signs that stand before it. Where the words differ, those of most
    /// moves count, and the other lines are left to be doubted.
    fn lead(&self, values: &[Value<'_>]) -> String {
        let mut by_words: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for Value { gap, .. } in self.at(values, 0) {
            let own =
                gap.rsplit_once('\n').or(gap.rsplit_once([',', ';'])).map_or(*gap, |(_, own)| own);
            let words = own.to_ascii_lowercase().matches(char::is_alphabetic).collect();
            by_words.entry(words).or_default().push(one_line(own));
        }
        let usual =
            by_words.iter().max_by_key(|(words, leads)| (leads.len(), Reverse(words.len())));
        let (_, leads) = usual.expect("it stands somewhere");
        let mut starts = leads[0].char_indices().map(|(place, _)| &leads[0][place..]);
        let shared = starts.find(|end| leads.iter().all(|lead| ends_with(lead, end)));
        shared.unwrap_or_default().trim_start_matches([' ', '^', ']', '}', '.']).to_string()
    }

    /// Returns the words and closing signs that follow it on its line, every time.
    fn tail(&self, values: &[Value<'_>], lead: &str) -> String {
        let own_line = |value: &Value<'_>| match value.gap.split_once('\n') {
            Some((line, _)) => one_line(line),
            None => one_line(value.gap.strip_suffix(lead).unwrap_or(value.gap)),
        };
        let tails: Vec<String> = self.at(values, self.length).map(own_line).collect();
        let first = tails[0].as_str();
        let is_shared = |&end: &usize| {
            let is_alike =
                |tail: &String| tail.starts_with(&first[..end]) && !splits_a_word(tail, end);
            first[..end].ends_with(|last: char| last.is_alphabetic() || ")]}'\"".contains(last))
                && tails.iter().all(is_alike)
        };
        let mut ends = first.char_indices().map(|(place, letter)| place + letter.len_utf8());
        first[..ends.rfind(is_shared).unwrap_or(0)].to_string()
    }
}
