//! Cuts text into numbers and words, and sums up the punctuation and space before each.

use std::io::{self, Read};

use hanoi_cli::text::{excerpt, refusal};

use super::errors::endless;
use super::token::{Gap, Key, Shape, ShortText, Token};

/// How much is read at a time.
const CHUNK: u64 = 64 << 10;

/// How much of what has been read is kept, to quote a line from.
const HISTORY: usize = 8 << 10;

/// A longer word or colour code is cut here, so the lexer never needs to see further ahead.
const LONGEST: usize = 64;

/// More space and punctuation than this in a row is refused, so that endless blank lines end.
const MAX_GAP: u64 = 4 << 20;

/// From here on, scripts such as Chinese put no spaces between words. Each character is one.
const FIRST_UNSPACED: char = '\u{2e80}';

/// Which tokens of two characters are taken apart, as in `AB` or `13`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pairs {
    None,
    Letters,
    Digits,
}

pub(super) struct Lexer<R> {
    input: Option<R>,
    buffer: Vec<u8>,
    position: usize,
    dropped: u64,
    line: u64,
    pairs: Pairs,
    /// The keys of the words that name pegs.
    names: Vec<Key>,
}

// A token is large, so returning it from a real call takes as long as reading it: hence `inline`.
impl<R: Read> Lexer<R> {
    pub fn new(input: R, pairs: Pairs, names: &[Key]) -> Lexer<R> {
        // A single letter is a name anyway.
        let is_long = |key: &Key| matches!(key, Key::Word(word) if word.text().len() > 1);
        let names = names.iter().copied().filter(is_long).collect();
        Lexer {
            input: Some(input),
            buffer: Vec::new(),
            position: 0,
            dropped: 0,
            line: 1,
            pairs,
            names,
        }
    }

    fn offset(&self) -> u64 {
        self.dropped + self.position as u64
    }

    #[inline(always)]
    pub fn next_token(&mut self) -> io::Result<Option<Token>> {
        let mut gap = Gap::default();
        let mut has_space = false;
        let start = self.offset();
        loop {
            if self.position + LONGEST > self.buffer.len() && self.input.is_some() {
                if self.offset() - start > MAX_GAP {
                    let problem =
                        format!("there is no word or number in {} MiB of the input", MAX_GAP >> 20);
                    return Err(endless(problem));
                }
                self.refill()?;
            }
            let rest = &self.buffer[self.position..];
            let Some((letter, mut length)) = first_char(rest) else { return Ok(None) };
            // The commonest cases come first.
            if letter == ' ' {
                has_space = true;
            } else if letter.is_ascii_digit() {
                return Ok(Some(self.number(gap, has_space)));
            } else if letter == '-' && self.is_sign() {
                // No peg and no disk is negative, and none has this number either.
                self.position += 1;
                return Ok(Some(Token {
                    key: Key::Number(u64::MAX),
                    ..self.number(gap, has_space)
                }));
            } else if letter == '>' && marks_a_disk(rest) {
                gap.add('=');
            } else if letter.is_ascii_punctuation() {
                gap.add(letter);
            } else if letter == '\n' || letter == '\r' {
                self.line += u64::from(!rest.starts_with(b"\r\n"));
                has_space = true;
                gap.has_line_end = true;
            } else if letter.is_alphabetic() {
                return Ok(Some(self.word(gap, has_space)));
            } else if letter.is_whitespace() || letter == '\u{feff}' {
                has_space = true;
            } else if letter == '\x1b' {
                length = colour_code_length(rest);
            } else if letter == '\0' {
                let tip = "give a text file, in UTF-8, or in UTF-16 with a byte-order mark";
                return Err(refusal("the input is binary, and not text", tip));
            } else {
                gap.add(letter);
            }
            self.position += length;
        }
    }

    /// A `-` before a digit is a sign unless it joins two things, as in `1-3` or `1--3`.
    #[inline]
    fn is_sign(&self) -> bool {
        self.buffer.get(self.position + 1).is_some_and(u8::is_ascii_digit)
            && self.buffer[..self.position].last().is_none_or(|byte| b" \t\r\n>,([".contains(byte))
    }

    #[inline(always)]
    fn number(&mut self, gap: Gap, has_space: bool) -> Token {
        let rest = &self.buffer[self.position..];
        let first = u64::from(rest[0] - b'0');
        let mut length = 1;
        let mut key = first;
        while let Some(digit @ b'0'..=b'9') = rest.get(length).filter(|_| length < LONGEST - 4) {
            key = key.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
            length += 1;
        }
        if length == 2 && self.pairs == Pairs::Digits {
            (length, key) = (1, first);
        }
        // As in "the 1st disk".
        if let [b's', b't', b' ', ..] | [b'n' | b'r', b'd', b' ', ..] | [b't', b'h', b' ', ..] =
            rest[length..]
        {
            length += 2;
        }
        self.token(gap, has_space, (Shape::Number, Key::Number(key)), length)
    }

    #[inline(always)]
    fn word(&mut self, gap: Gap, has_space: bool) -> Token {
        let rest = &self.buffer[self.position..];
        let mut length = 0;
        let mut word = ShortText::default();
        while let Some((letter, size)) = first_char(&rest[length..]) {
            if letter.is_ascii_lowercase() {
                word.push(letter);
            } else if goes_on(&rest[..length], letter, &rest[length + size..]) {
                word.push(letter.to_ascii_lowercase());
            } else {
                break;
            }
            length += size;
            if letter >= FIRST_UNSPACED || length + 8 > LONGEST {
                break;
            }
        }
        if length == 1 || (length == 2 && self.pairs == Pairs::Letters && rest[0].is_ascii()) {
            // A single letter keeps its case: in Spanish, `a` is a word and `A` is a peg.
            let mut letter = ShortText::default();
            letter.push(rest[0].into());
            return self.token(gap, has_space, (Shape::Name, Key::Word(letter)), 1);
        }
        let key = Key::Word(word);
        let shape = if self.names.contains(&key) { Shape::Name } else { Shape::Word(word) };
        self.token(gap, has_space, (shape, key), length)
    }

    #[inline]
    fn token(
        &mut self,
        mut gap: Gap,
        has_space: bool,
        (shape, key): (Shape, Key),
        length: usize,
    ) -> Token {
        if has_space {
            gap.add_spaces();
        }
        let offset = self.offset();
        self.position += length;
        Token { gap, shape, key, line: self.line, offset }
    }

    /// Returns the line of a recent token, or on a long line the part of it around the token.
    pub fn quote(&self, token: &Token) -> String {
        let place = token.offset.saturating_sub(self.dropped) as usize;
        let in_line = |byte: &&u8| !b"\r\n".contains(byte);
        let start = place - self.buffer[..place].iter().rev().take(40).take_while(in_line).count();
        let line: Vec<u8> =
            self.buffer[start..].iter().take(200).take_while(in_line).copied().collect();
        let line = String::from_utf8_lossy(&line);
        excerpt(anstream::adapter::strip_str(&line).to_string().trim(), 56)
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let old = self.position.saturating_sub(HISTORY);
        self.buffer.drain(..old);
        self.position -= old;
        self.dropped += old as u64;
        if let Some(input) = &mut self.input {
            if (input.take(CHUNK).read_to_end(&mut self.buffer)? as u64) < CHUNK {
                self.input = None;
            }
        }
        Ok(())
    }
}

/// Returns all the tokens of a short text.
pub(super) fn tokens(text: &[u8], pairs: Pairs, names: &[Key]) -> io::Result<Vec<Token>> {
    let mut lexer = Lexer::new(text, pairs, names);
    std::iter::from_fn(|| lexer.next_token().transpose()).collect()
}

/// Returns the first character and its length. A byte that isn't UTF-8 counts as punctuation.
#[inline]
fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    if bytes.first()?.is_ascii() {
        return Some((bytes[0].into(), 1));
    }
    let letter = bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next();
    Some(letter.map_or((char::REPLACEMENT_CHARACTER, 1), |letter| (letter, letter.len_utf8())))
}

/// Whether `letter` is part of the word that starts with `before`.
#[inline]
fn goes_on(before: &[u8], letter: char, after: &[u8]) -> bool {
    // As in `postA`.
    let is_glued = letter.is_ascii_uppercase()
        && before.len() > 2
        && before.last().is_some_and(u8::is_ascii_lowercase)
        && !after.first().is_some_and(u8::is_ascii_alphabetic);
    letter.is_alphabetic() && !is_glued && (letter < FIRST_UNSPACED || before.is_empty())
}

/// In a picture, `>=1=<` or `>1<` is the disk that has just moved. Its `>` is no arrow.
#[inline]
fn marks_a_disk(bytes: &[u8]) -> bool {
    let after = bytes[1..].iter().find(|&&byte| byte != b'=' && !byte.is_ascii_digit());
    after == Some(&b'<')
}

/// Such a code is Escape, perhaps `[`, some digits or punctuation, and a letter.
fn colour_code_length(bytes: &[u8]) -> usize {
    let start = 1 + usize::from(bytes.get(1) == Some(&b'['));
    let middle =
        bytes[start..].iter().take(LONGEST - 4).take_while(|byte| (b' '..b'@').contains(byte));
    let end = start + middle.count();
    end + usize::from(bytes.get(end).is_some_and(u8::is_ascii_graphic))
}
