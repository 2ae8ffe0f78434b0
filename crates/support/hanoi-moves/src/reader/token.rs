//! Cuts text into words and numbers.

use super::words::{Meaning, meaning};

/// A word or a number.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// The space and punctuation before it.
    pub gap: &'a str,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn number(&self) -> Option<u64> {
        number(self.text)
    }

    pub fn means(&self, any_of: &[Meaning]) -> bool {
        meaning(self.text).is_some_and(|meaning| any_of.contains(&meaning))
    }
}

/// Reads digits. No disk has the largest number, so that stands for all that are larger still.
pub(super) fn number(text: &str) -> Option<u64> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

/// Whether `place` is in the middle of a word or a number.
#[inline(always)]
pub(super) fn splits_a_word(text: &str, place: usize) -> bool {
    match text.as_bytes().get(place.wrapping_sub(1)..=place) {
        Some(
            [b'0'..=b'9', b'0'..=b'9'] | [b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z'],
        ) => true,
        Some([..0x80, ..0x80]) | None => false,
        Some(_) => splits_other_letters(text, place),
    }
}

fn splits_other_letters(text: &str, place: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(place) else { return true };
    // Chinese, Japanese and Korean put no space beside a peg, and a Chinese character is a word.
    let is_letter =
        |letter: &char| letter.is_alphabetic() && !('\u{3400}'..='\u{9fff}').contains(letter);
    let around = [before.chars().next_back(), after.chars().next()];
    let [first, second] =
        around.map(|letter| letter.filter(is_letter).map(|letter| letter >= '\u{2e80}'));
    first.is_some() && first == second
}

/// Returns the word or number that `text` starts with, which is empty if there is none.
#[inline(always)]
pub(super) fn first_word(text: &str) -> &str {
    let mut end = usize::from(text.starts_with(char::is_alphanumeric));
    while splits_a_word(text, end) {
        end += 1;
    }
    &text[..end]
}

/// Returns the tokens of `text`. Each of the pegs' `names` is one, also in `postA` and in `AB`.
/// They come in threes, and only names that belong together are parted: `la` is a word.
pub(super) fn tokens<'a>(mut text: &'a str, names: &[String]) -> Vec<Token<'a>> {
    let is_name = |text: &str| names.iter().any(|name| name == text);
    let is_two_names = |word: &str| {
        let [first, second] = [&word[..1], &word[1..]].map(String::from);
        names.chunks(3).any(|three| three.contains(&first) && three.contains(&second))
    };
    let long_names: Vec<&String> = names.iter().filter(|name| first_word(name) != *name).collect();
    let mut tokens = Vec::with_capacity(text.len() / 2);
    while let Some(start) = text.find(char::is_alphanumeric) {
        let (gap, rest) = text.split_at(start);
        let is_here =
            |name: &&&String| rest.starts_with(**name) && !splits_a_word(rest, name.len());
        let word = first_word(rest);
        let length = match (long_names.iter().find(is_here), word.as_bytes()) {
            (Some(name), _) => name.len(),
            (_, [_, _, .., b'a'..=b'z', b'A'..=b'Z']) if !is_name(word) => word.len() - 1,
            (_, [b'A'..=b'z', _]) if is_two_names(word) => 1,
            _ => word.len(),
        };
        tokens.push(Token { gap, text: &rest[..length] });
        text = &rest[length..];
    }
    tokens
}
