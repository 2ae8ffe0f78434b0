//! A number or a word of a list, and the punctuation before it.

/// The last 16 bytes of a word or of some punctuation.
///
/// They are kept as one number, which the processor can hold in its registers. With an array in
/// its place, reading a list of sentences takes twice as long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ShortText(u128);

impl ShortText {
    /// Adds a letter's bytes at the end. The others move up, so that the oldest fall out.
    #[inline]
    pub fn push(&mut self, letter: char) {
        for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
            self.0 = self.0 << 8 | u128::from(byte);
        }
    }

    pub fn text(self) -> String {
        String::from_utf8_lossy(&self.0.to_be_bytes()).trim_start_matches('\0').to_string()
    }
}

/// What a token says. A word is in lower case, unless it is a single letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Number(u64),
    Word(ShortText),
}

/// What has to be the same in each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Number,
    /// A single letter, or a word that names a peg.
    Name,
    /// Any other word.
    Word(ShortText),
}

impl Shape {
    pub fn is_word(self) -> bool {
        matches!(self, Shape::Word(_))
    }
}

/// What stands between two tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gap {
    /// The punctuation. If there is none but there are spaces, it is one space.
    pub marks: ShortText,
    pub has_line_end: bool,
    pub has_arrow: bool,
    /// Whether it has a bracket or the like, as before a position or a comment.
    pub opens_an_aside: bool,
    pub ends_in_a_bracket: bool,
}

impl Gap {
    /// Whether it ends a list in brackets, such as `[3, 2]`.
    pub fn ends_a_position(self) -> bool {
        self.ends_in_a_bracket && !self.has_line_end
    }

    /// Whether it is only a space or a comma, as between the words of a sentence.
    pub fn is_within_a_sentence(self) -> bool {
        [" ", ","].contains(&self.marks.text().as_str()) && !self.has_line_end
    }

    #[inline]
    pub fn add(&mut self, mark: char) {
        self.marks.push(mark);
        self.opens_an_aside |= matches!(mark, '[' | '{' | '(' | '#' | '/' | '|' | ';');
        self.has_arrow |= mark == '>' || mark == '→';
        self.ends_in_a_bracket = mark == ']';
    }

    /// Notes that it has spaces. Beside punctuation, they don't count.
    #[inline]
    pub fn add_spaces(&mut self) {
        if self.marks == ShortText::default() {
            self.marks.push(' ');
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token {
    pub gap: Gap,
    pub shape: Shape,
    pub key: Key,
    pub line: u64,
    /// How many bytes of the input come before it.
    pub offset: u64,
}

impl Token {
    /// A word gets the one number that no peg and no disk has.
    pub fn number(&self) -> u64 {
        if let Key::Number(number) = self.key { number } else { u64::MAX }
    }

    /// Returns the empty text for a number.
    pub fn word(&self) -> String {
        if let Key::Word(word) = &self.key { word.text() } else { String::new() }
    }

    /// Whether it is a number, and one more than `other`.
    pub fn follows(&self, other: &Token) -> bool {
        self.key == Key::Number(other.number().wrapping_add(1))
    }
}
