//! The two lessons' functions: their source, and which of their lines a call runs.

use std::io;

use hanoi_cli::text::refusal;
use hanoi_towers::{Peg, Puzzle};
use hanoi_walk::{Frame, Variable};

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

/// The code that the scripts below describe, and for each line the phases at which it runs.
type Slide = &'static [(&'static str, &'static [Phase])];

/// In the base case the move is the first line with that phase, and else it is the last.
const STRING_SLIDE: Slide = &[
    ("pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {", &[Enter]),
    ("if n == 1 {", &[Test(First)]),
    (r#"format!("{fr} --> {to}\n")"#, &[Move]),
    ("} else {", &[]),
    ("let help_sol1 = hanoi(n - 1, fr, h, to);", &[Call(First), Resume(First)]),
    ("let help_sol2 = hanoi(n - 1, h, to, fr);", &[Call(Second), Resume(Second)]),
    (r#"let my_move = format!("{fr} --> {to}\n");"#, &[Move]),
    ("help_sol1 + &my_move + &help_sol2", &[Return]),
    ("}", &[]),
    ("}", &[]),
];

const TOWERS_SLIDE: Slide = &[
    (
        "pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) \
         -> Result<(), RuleError> {",
        &[Enter],
    ),
    ("if n > 1 {", &[Test(First)]),
    ("hanoi(n - 1, src, dst, spr)?;", &[Call(First), Resume(First)]),
    ("}", &[]),
    ("dst.place_ring(src.take_ring()?)?;", &[Move]),
    ("if n > 1 {", &[Test(Second)]),
    ("hanoi(n - 1, spr, src, dst)?;", &[Call(Second), Resume(Second)]),
    ("}", &[]),
    ("Ok(())", &[Return]),
    ("}", &[]),
];

impl Lesson {
    /// Returns the lesson, if its `lecture.rs` still has the slide's code. Comments may differ.
    ///
    /// The steps of 64 disks can't be had by running the function, so they are computed. That is
    /// true only of the code that they are computed for.
    pub fn unedited(self) -> io::Result<Lesson> {
        let code = self.code();
        let found = |place: usize| code.get(place).map_or("", |&(_, text)| text);
        let expected = |place: usize| self.slide().get(place).map_or("", |&(text, _)| text);
        let mut places = 0..code.len().max(self.slide().len());
        let Some(place) = places.find(|&place| found(place) != expected(place)) else {
            return Ok(self);
        };
        let name = match self {
            Lesson::String => "hanoi-string",
            Lesson::Towers => "hanoi-towers",
        };
        let problem = format!(
            "crates/{name}/src/lecture.rs has been edited, and these steps are computed for the \
             slide's code\n  the slide has: {}\n  the file has:  {}",
            expected(place),
            found(place)
        );
        Err(refusal(problem, format!("undo the edit, or run it: cargo run -p {name} -- 3")))
    }

    fn slide(self) -> Slide {
        match self {
            Lesson::String => STRING_SLIDE,
            Lesson::Towers => TOWERS_SLIDE,
        }
    }

    /// The lines of [`Lesson::source`] that have code: their indexes, and the code alone.
    fn code(self) -> Vec<(usize, &'static str)> {
        let without_comment = |line: &'static str| line.split("//").next().unwrap_or(line).trim();
        let lines = self.source().into_iter().map(without_comment).enumerate();
        lines.filter(|(_, code)| !code.is_empty()).collect()
    }

    /// The phases that a call for this many disks goes through.
    #[rustfmt::skip]
    pub fn script(self, disks: u32) -> &'static [Phase] {
        match (self, disks) {
            // The slide's function is never called for no disks.
            (_, 0) => &[Enter],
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
        let lines = self.code().into_iter().zip(self.slide());
        let mut lines = lines.filter(|(_, (_, phases))| phases.contains(&phase));
        let line = if disks > 1 { lines.next_back() } else { lines.next() };
        line.map_or(0, |((index, _), _)| index)
    }

    /// The parameters that are pegs, in the lesson's order, with their values in a call.
    pub fn parameters(self, call: Puzzle) -> [(&'static str, Peg); 3] {
        match self {
            Lesson::String => [("fr", call.from()), ("to", call.to()), ("h", call.spare())],
            Lesson::Towers => [("src", call.from()), ("spr", call.spare()), ("dst", call.to())],
        }
    }

    /// Returns a call that is shown as `hanoi(3, src=1, spr=2, dst=3)`.
    pub fn frame(self, call: Puzzle) -> Frame {
        let mut arguments = vec![Variable::new("", Some(call.disks().to_string()))];
        arguments.extend(
            self.parameters(call).map(|(name, peg)| Variable::new(name, Some(peg.to_string()))),
        );
        Frame { function: "hanoi".to_string(), arguments, ..Frame::default() }
    }
}
