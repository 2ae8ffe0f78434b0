//! The two lessons' functions: their source, and which of their lines a call runs.

use hanoi_towers::{Peg, Puzzle};

/// One of the two lecture functions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub(crate) enum Lesson {
    String,
    #[default]
    Towers,
}

/// One of a call's two recursive calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Half {
    First,
    Second,
}

/// How far a call has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Enter,
    /// At the `if` before a recursive call.
    Test(Half),
    /// About to make a recursive call.
    Call(Half),
    /// Just back from it.
    Resume(Half),
    /// It has made its own move, or that move's text.
    Move,
    Return,
}

use Half::{First, Second};
use Phase::{Call, Enter, Move, Resume, Return, Test};

impl Lesson {
    /// The phases that a call for this many disks goes through.
    #[rustfmt::skip]
    pub fn script(self, disks: u32) -> &'static [Phase] {
        match (self, disks) {
            (_, 0) => &[Enter, Return],
            (Lesson::String, 1) => &[Enter, Test(First), Move],
            (Lesson::String, _) => &[
                Enter, Test(First), Call(First), Resume(First), Call(Second), Resume(Second),
                Move, Return,
            ],
            (Lesson::Towers, 1) => &[Enter, Test(First), Move, Test(Second), Return],
            (Lesson::Towers, _) => &[
                Enter, Test(First), Call(First), Resume(First), Move,
                Test(Second), Call(Second), Resume(Second), Return,
            ],
        }
    }

    /// The function's lines, from the lesson's own crate.
    pub fn source(self) -> Vec<&'static str> {
        let file = match self {
            Lesson::String => hanoi_string::SOURCE,
            Lesson::Towers => hanoi_towers::SOURCE,
        };
        file.lines().skip_while(|line| !line.starts_with("pub fn hanoi")).collect()
    }

    /// Returns the index in [`Lesson::source`] of a phase's line.
    pub fn line(self, disks: u32, phase: Phase) -> usize {
        // Found by their text, so that the source is free to gain or lose other lines.
        let (text, occurrence) = match (self, phase) {
            (_, Enter) => ("pub fn", 0),
            (_, Return) if disks == 0 => ("return", 0),
            (_, Call(half) | Resume(half)) => ("hanoi(n - 1", half as usize),
            (Lesson::String, Test(_)) => ("if n == 1", 0),
            (Lesson::String, Move) => ("format!", usize::from(disks > 1)),
            (Lesson::String, Return) => ("help_sol1 +", 0),
            (Lesson::Towers, Test(half)) => ("if n > 1", half as usize),
            (Lesson::Towers, Move) => ("place_ring", 0),
            (Lesson::Towers, Return) => ("Ok(())", 1),
        };
        let mut lines = self.source().into_iter().enumerate().filter(|(_, it)| it.contains(text));
        lines.nth(occurrence).expect("the tests visit every phase of both lessons").0
    }

    /// The parameters that are pegs, in the lesson's order, with their values in a call.
    pub fn parameters(self, call: Puzzle) -> [(&'static str, Peg); 3] {
        match self {
            Lesson::String => [("fr", call.from()), ("to", call.to()), ("h", call.spare())],
            Lesson::Towers => [("src", call.from()), ("spr", call.spare()), ("dst", call.to())],
        }
    }

    /// Returns a call as `hanoi(3, src=1, spr=2, dst=3)`.
    pub fn call_text(self, call: Puzzle) -> String {
        let pegs = self.parameters(call).map(|(name, peg)| format!("{name}={peg}"));
        format!("hanoi({}, {})", call.disks(), pegs.join(", "))
    }
}
