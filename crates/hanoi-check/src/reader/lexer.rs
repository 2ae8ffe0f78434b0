//! Cuts text into numbers and words, and sums up the punctuation and space before each.

use std::io::{self, Read};

use hanoi_towers::cli::refusal;

use crate::report::excerpt;

/// How much is read at a time.
const CHUNK: u64 = 64 << 10;

/// How much of what has been read is kept, to quote a line from.
const HISTORY: usize = 8 << 10;

/// A longer word or colour code is cut here, so the lexer never needs to see further ahead.
const LONGEST: usize = 64;

/// The most bytes after a token that can decide where it ends, as in `AB` and a three-byte letter.
const LOOKAHEAD: usize = 4;

/// 2⁶⁴ over the golden ratio. Multiplying by it spreads any change into the top bits.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// From here on, scripts such as Chinese put no spaces between words. Each character is one.
const FIRST_UNSPACED: char = '\u{2e80}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Number,
    /// A single letter, or a word that names a peg.
    Name,
    /// Any other word, by its hash.
    Word(u64),
}

/// What stands between two tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    /// A hash of the punctuation. With none, it is 1 for spaces and 0 for nothing at all.
    pub marks: u64,
    pub has_line_end: bool,
    pub has_arrow: bool,
}

impl Gap {
    #[inline]
    fn add(&mut self, mark: char) {
        self.marks = hash(self.marks, mark);
        self.has_arrow |= mark == '>' || mark == '→';
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub gap: Gap,
    pub shape: Shape,
    /// A number's value, or a hash of the word.
    pub key: u64,
    pub line: u64,
    /// How many bytes of the input come before it.
    pub offset: u64,
}

/// Which tokens of two characters are taken apart, as in `AB` or `13`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pairs {
    None,
    Letters,
    Digits,
}

/// Sixteen bytes, and the token at their start. Its line and offset count from there.
#[derive(Clone, Copy)]
struct Memo {
    bytes: u128,
    /// The bits of `bytes` that decide the token. A step number after them may be anything.
    mask: u128,
    length: usize,
    token: Token,
}

pub(super) struct Lexer<R> {
    input: Option<R>,
    buffer: Vec<u8>,
    position: usize,
    dropped: u64,
    line: u64,
    pairs: Pairs,
    /// The keys of the words that name pegs.
    names: Vec<u64>,
    /// Indexed by ten bits of a hash of the first eight bytes.
    memos: Vec<Option<Memo>>,
}

impl<R: Read> Lexer<R> {
    pub fn new(input: R, pairs: Pairs, names: &[u64]) -> Lexer<R> {
        let (input, buffer, names) = (Some(input), Vec::new(), names.to_vec());
        Lexer {
            input,
            buffer,
            position: 0,
            dropped: 0,
            line: 1,
            pairs,
            names,
            memos: vec![None; 1 << 10],
        }
    }

    /// The same few bytes come up millions of times, so the token that they gave is remembered.
    #[inline]
    pub fn next_token(&mut self) -> io::Result<Option<Token>> {
        let Some(&bytes) = self.buffer[self.position..].first_chunk() else { return self.scan() };
        let bytes = u128::from_le_bytes(bytes);
        let slot = ((bytes as u64).wrapping_mul(MIXER) >> 54) as usize;
        let (line, offset) = (self.line, self.offset());

        if let Some(memo) = self.memos[slot].as_ref().filter(|it| (it.bytes ^ bytes) & it.mask == 0)
        {
            (self.position, self.line) = (self.position + memo.length, line + memo.token.line);
            return Ok(Some(Token {
                line: self.line,
                offset: offset + memo.token.offset,
                ..memo.token
            }));
        }
        let Some(token) = self.scan()? else { return Ok(None) };
        let length = (self.offset() - offset) as usize;
        if length + LOOKAHEAD <= size_of::<u128>() && offset > 0 {
            let token = Token { line: token.line - line, offset: token.offset - offset, ..token };
            let mask = u128::MAX >> (8 * (size_of::<u128>() - length - LOOKAHEAD));
            self.memos[slot] = Some(Memo { bytes, mask, length, token });
        }
        Ok(Some(token))
    }

    fn offset(&self) -> u64 {
        self.dropped + self.position as u64
    }

    fn scan(&mut self) -> io::Result<Option<Token>> {
        let (mut gap, mut has_space) = (Gap::default(), false);
        loop {
            if self.position + LONGEST > self.buffer.len() && self.input.is_some() {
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
                return Ok(Some(Token { key: u64::MAX, ..self.number(gap, has_space) }));
            } else if letter.is_ascii_punctuation() {
                gap.add(letter);
            } else if letter == '\n' || letter == '\r' {
                self.line += u64::from(!rest.starts_with(b"\r\n"));
                (has_space, gap.has_line_end) = (true, true);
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

    #[inline]
    fn number(&mut self, gap: Gap, has_space: bool) -> Token {
        let rest = &self.buffer[self.position..];
        let first = u64::from(rest[0] - b'0');
        let (mut length, mut key) = (1, first);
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
        self.token(gap, has_space, (Shape::Number, key), length)
    }

    fn word(&mut self, gap: Gap, has_space: bool) -> Token {
        let rest = &self.buffer[self.position..];
        let (mut length, mut key) = (0, 0);
        while let Some((letter, size)) = first_char(&rest[length..]) {
            let stands_alone = letter >= FIRST_UNSPACED;
            if !letter.is_alphabetic() || (stands_alone && length > 0) || length + 8 > LONGEST {
                break;
            }
            (length, key) = (length + size, hash(key, letter.to_ascii_lowercase()));
            if stands_alone {
                break;
            }
        }
        if length == 1 || (length == 2 && self.pairs == Pairs::Letters && rest[0].is_ascii()) {
            // A single letter keeps its case: in Spanish, `a` is a word and `A` is a peg.
            let key = hash(0, rest[0].into());
            return self.token(gap, has_space, (Shape::Name, key), 1);
        }
        let shape = if self.names.contains(&key) { Shape::Name } else { Shape::Word(key) };
        self.token(gap, has_space, (shape, key), length)
    }

    #[inline]
    fn token(
        &mut self,
        gap: Gap,
        has_space: bool,
        (shape, key): (Shape, u64),
        length: usize,
    ) -> Token {
        let gap = Gap { marks: gap.marks.max(has_space.into()), ..gap };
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
        (self.position, self.dropped) = (self.position - old, self.dropped + old as u64);
        if let Some(input) = &mut self.input {
            if (input.take(CHUNK).read_to_end(&mut self.buffer)? as u64) < CHUNK {
                self.input = None;
            }
        }
        Ok(())
    }
}

/// Returns all the tokens of a short text.
pub(super) fn tokens(text: &[u8], pairs: Pairs, names: &[u64]) -> io::Result<Vec<Token>> {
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

/// Such a code is Escape, perhaps `[`, some digits or punctuation, and a letter.
fn colour_code_length(bytes: &[u8]) -> usize {
    let start = 1 + usize::from(bytes.get(1) == Some(&b'['));
    let middle = bytes[start..].iter().take(LONGEST - 4).take_while(|it| (b' '..b'@').contains(it));
    let end = start + middle.count();
    end + usize::from(bytes.get(end).is_some_and(u8::is_ascii_graphic))
}

/// One round of FNV-1a, which is small and quick on short words.
#[inline]
fn hash(so_far: u64, letter: char) -> u64 {
    (so_far ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::{Lexer, Pairs, tokens};

    #[test]
    fn a_remembered_token_is_the_one_that_a_scan_finds() {
        // Each text has tokens that start alike, and that only the bytes after them tell apart.
        // `ℂ` is a letter and `℃` is not, and they differ in the last of their three bytes.
        let ends = ["", " ", "1", "B", "st ", "st.", "é", "→", "℃", "ℂ", "B℃", "Bℂ"];
        for start in ["A", "AB", "1", "12", "-1", "disk"] {
            for spaces in 1..=12 {
                let text = ends.map(|end| format!("\n{:spaces$}{start}{end} x", "")).concat();
                let text = text.repeat(3);
                for pairs in [Pairs::None, Pairs::Letters, Pairs::Digits] {
                    let mut lexer = Lexer::new(text.as_bytes(), pairs, &[]);
                    let scanned: Vec<_> = std::iter::from_fn(|| lexer.scan().unwrap()).collect();
                    assert_eq!(tokens(text.as_bytes(), pairs, &[]).unwrap(), scanned);
                }
            }
        }
    }
}
