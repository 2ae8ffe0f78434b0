//! The three pegs, and a move between two of them.

use std::fmt;

/// One of the three pegs. On screen they are 1, 2 and 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    /// Peg 1.
    Left,
    /// Peg 2.
    Middle,
    /// Peg 3.
    Right,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Peg; 3] = [Peg::Left, Peg::Middle, Peg::Right];

    /// Returns peg 1, 2 or 3, and `None` for any other number.
    pub fn from_number(number: u8) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| peg.number() == number)
    }

    /// Returns 1, 2 or 3.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Returns 0, 1 or 2: the peg's place in an array of three things.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Returns a peg that is neither this one nor `other`.
    pub fn third(self, other: Peg) -> Peg {
        let is_free = |peg: Peg| peg != self && peg != other;
        if is_free(Peg::Left) {
            Peg::Left
        } else if is_free(Peg::Middle) {
            Peg::Middle
        } else {
            Peg::Right
        }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A move of the top disk of one peg onto another. It prints as `1 --> 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The peg that the disk leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} --> {}", self.from, self.to)
    }
}
