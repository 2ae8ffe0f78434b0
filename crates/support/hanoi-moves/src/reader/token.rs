//! A number or a word of a list, and the punctuation before it.

/// The start of a word or of some punctuation. A list has millions, so it needs no allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ShortText {
    bytes: [u8; 15],
    length: u8,
}

impl ShortText {
    /// Adds a letter, unless there is no room for it.
    #[inline]
    pub fn push(&mut self, letter: char) {
        let start = usize::from(self.length);
        if let Some(room) = self.bytes.get_mut(start..start + letter.len_utf8()) {
            self.length += letter.encode_utf8(room).len() as u8;
        }
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.length.into()]).expect("it holds whole letters")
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
        [" ", ","].contains(&self.marks.as_str()) && !self.has_line_end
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
        if self.marks.length == 0 {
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
    pub fn word(&self) -> &str {
        if let Key::Word(word) = &self.key { word.as_str() } else { "" }
    }

    /// Whether it is a number, and one more than `other`.
    pub fn follows(&self, other: &Token) -> bool {
        self.key == Key::Number(other.number().wrapping_add(1))
    }
}
