//! Finds the places where a pattern stands in a text.

use std::ops::Range;

use super::pattern::{Part, Pattern};
use super::pegs::PegNames;
use super::token::{first_word, number, splits_a_word};

/// `{_}` stops growing at this many bytes. Else text with no spaces would take too long to search.
const LONGEST_WORD: usize = 40;

/// A pattern, and the names that its pegs have. With empty names, any word will do for a peg.
#[derive(Clone)]
pub(super) struct Matcher {
    pub pattern: Pattern,
    pub pegs: PegNames,
    /// Whether the pattern has more than holes and spaces.
    is_worded: bool,
    /// Whether a line may end between two holes. Else a count over `1 3` would be part of a move.
    wraps_between_holes: bool,
}

/// A place where the pattern stands.
pub(super) struct Found<'a> {
    pub range: Range<usize>,
    /// What stands in `{from}` and in `{to}`, and the pegs of those names.
    pub names: [&'a str; 2],
    pub pegs: [Option<usize>; 2],
    pub disk: Option<u64>,
    pub line_ends: u64,
}

impl Matcher {
    /// `sample` is the start of the list.
    pub fn new(pattern: &Pattern, pegs: &PegNames, sample: &str) -> Matcher {
        let is_worded = !pattern.wording().trim().is_empty();
        let mut matcher = Matcher {
            pattern: pattern.clone(),
            pegs: pegs.clone(),
            is_worded,
            wraps_between_holes: false,
        };
        matcher.wraps_between_holes = matcher.find(sample, 0..sample.len()).is_none();
        matcher
    }

    /// Returns the first place that starts in `starts`.
    pub fn find<'a>(&self, text: &'a str, starts: Range<usize>) -> Option<Found<'a>> {
        // A move that breaks off, as `3 -->` does, must not take its goal from the next line's move.
        let takes_from_another = |found: &Found<'_>| {
            let mut inside =
                (found.range.start + 1..found.range.end).filter_map(|at| self.at(text, at));
            inside.any(|other| other.line_ends == 0)
        };
        for start in starts {
            match self.at(text, start) {
                Some(found) if found.line_ends == 0 || !takes_from_another(&found) => {
                    return Some(found);
                }
                _ => {}
            }
        }
        None
    }

    #[inline(always)]
    fn at<'a>(&self, text: &'a str, start: usize) -> Option<Found<'a>> {
        // This rules out most places, at little cost.
        let byte = text.as_bytes()[start];
        let may_start = match &self.pattern.parts[0] {
            Part::Text(first) => first.as_bytes()[0].eq_ignore_ascii_case(&byte),
            _ => byte.is_ascii_alphanumeric() || !byte.is_ascii(),
        };
        if may_start && !splits_a_word(text, start) { self.parts_at(text, start) } else { None }
    }

    #[inline(always)]
    fn parts_at<'a>(&self, text: &'a str, start: usize) -> Option<Found<'a>> {
        let parts = &self.pattern.parts;
        let mut found = Found {
            range: start..start,
            names: [""; 2],
            pegs: [None; 2],
            disk: None,
            line_ends: 0,
        };
        let mut rest = &text[start..];
        for (place, part) in parts.iter().enumerate() {
            let taken = match part {
                Part::Text(wanted) => prefix(rest, wanted)?,
                // One space, which is the usual case, takes much less time than the next.
                Part::Space if matches!(rest.as_bytes(), [b' ', b'!'..=b'~', ..]) => " ",
                Part::Space => {
                    let space = &rest[..rest.len() - rest.trim_start().len()];
                    let line_ends = space.bytes().filter(|&byte| byte == b'\n').count();
                    let is_text = |place: usize| matches!(parts[place], Part::Text(_));
                    if line_ends > 0
                        && !(self.wraps_between_holes || is_text(place - 1) || is_text(place + 1))
                    {
                        return None;
                    }
                    found.line_ends += line_ends as u64;
                    space
                }
                &Part::Peg(end) => {
                    (found.names[end], found.pegs[end]) = self.peg(rest, parts.get(place + 1));
                    found.names[end]
                }
                Part::Disk => {
                    let word = first_word(rest);
                    found.disk = Some(number(word)?);
                    word
                }
                Part::Any => any_word(rest, parts.get(place + 1)),
            };
            if taken.is_empty() {
                return None;
            }
            rest = &rest[taken.len()..];
        }
        found.range.end = text.len() - rest.len();
        (self.stands_apart(text, &found.range) && self.has_pegs(&found)).then_some(found)
    }

    /// Returns the word that `text` starts with, and the peg of that name.
    fn peg<'a>(&self, text: &'a str, next: Option<&Part>) -> (&'a str, Option<usize>) {
        let word = first_word(text);
        if let Some(peg) = self.pegs.exactly(word) {
            return (word, Some(peg));
        }
        // A name may be more than a word, as `T1` is, or less, as the `A` of `AB` is.
        let is_glued = matches!(next, Some(Part::Peg(_) | Part::Disk));
        for (peg, name) in self.pegs.names.iter().enumerate() {
            if (name.len() > word.len() || is_glued)
                && text.starts_with(name)
                && (is_glued || !splits_a_word(text, name.len()))
                && !name.is_empty()
            {
                return (&text[..name.len()], Some(peg));
            }
        }
        (word, None)
    }

    /// Whether the place is no part of a longer word or of a negative number, and is where `^` asks.
    fn stands_apart(&self, text: &str, place: &Range<usize>) -> bool {
        let before = &text[..place.start];
        let is_negative = before.strip_suffix('-').is_some_and(|before| {
            !before.ends_with(char::is_alphanumeric)
                && text.as_bytes()[place.start].is_ascii_digit()
        });
        let starts_a_line = || {
            let not_indent = |&letter: &char| letter == '\n' || !letter.is_whitespace();
            before.chars().rfind(not_indent).is_none_or(|letter| letter == '\n')
        };
        !is_negative
            && !splits_a_word(text, place.end)
            && (!self.pattern.starts_a_line || starts_a_line())
    }

    /// `A to D` is a move with a wrong peg, but `Welcome to Hanoi` is none, and neither is `3 disks`.
    fn has_pegs(&self, found: &Found<'_>) -> bool {
        let is_short = |name: &str| name.len() == 1;
        match found.pegs {
            [Some(_), Some(_)] => true,
            [None, None] => {
                self.pegs.names[0].is_empty()
                    || self.is_worded && found.names.into_iter().all(is_short)
            }
            _ => {
                self.is_worded
                    || found.names.into_iter().all(is_short)
                    || found.names.into_iter().all(|name| number(name).is_some())
            }
        }
    }
}

/// Returns the start of `text` if it is `wanted`, in small letters or in capitals.
fn prefix<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let is_same = |(byte, other): (u8, u8)| byte == other || byte.eq_ignore_ascii_case(&other);
    text.get(..wanted.len()).filter(|start| start.bytes().zip(wanted.bytes()).all(is_same))
}

/// Returns what `{_}` takes: a word or a number, such as `1st` or `0.25`, up to the `next` part.
fn any_word<'a>(text: &'a str, next: Option<&Part>) -> &'a str {
    let mut end = first_word(text).len();
    while (1..LONGEST_WORD).contains(&end)
        && !matches!(next, Some(Part::Text(next)) if prefix(&text[end..], next).is_some())
    {
        let rest = text[end..].strip_prefix(['.', '\'', '_']).unwrap_or(&text[end..]);
        match first_word(rest).len() {
            0 => break,
            length => end = text.len() - rest.len() + length,
        }
    }
    &text[..end]
}
