//! Examines a function that should return lecture 1's text.

use super::moves::{PEG_ORDERS, TALL, inputs, lecture};
use super::rules::RawMove;
use crate::tutor::exam::Exam;
use crate::{Mistake, Report};

/// A hundred times the longest right text. Reading much more would look like an endless loop.
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    Any,
    Exact,
}

/// The moves come first, so that `format` means a right recursion, and can earn partial credit.
const PASSES: [Wording; 2] = [Wording::Any, Wording::Exact];

impl Exam {
    /// Checks that `solver(n, fr, to, h)` returns the text of lecture 1, for `n >= 1`.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails.
    pub fn check_text(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> String,
    ) -> Result<(), Report> {
        for wording in PASSES {
            for (n, pegs @ [fr, to, h]) in inputs() {
                let shown = format!("{name}({n}, {fr}, {to}, {h})");
                let judge = |text: String| judge_text(n, pegs, &text, wording);
                self.on_towers(&lecture(n, pegs));
                self.check(n, shown, || solver(n, fr, to, h), judge)?;
            }
        }
        Ok(())
    }

    /// Checks that `solver(fr, to, h)` returns the text of lecture 1 for one size of tower.
    ///
    /// `shown(fr, to, h)` words the call. The smaller sizes should have been checked before.
    ///
    /// # Errors
    ///
    /// A report for the first order of the pegs that fails.
    ///
    /// # Panics
    ///
    /// Unless `disks` is from 1 to 10.
    pub fn check_one_size(
        &mut self,
        disks: u32,
        shown: &dyn Fn(u8, u8, u8) -> String,
        solver: &dyn Fn(u8, u8, u8) -> String,
    ) -> Result<(), Report> {
        assert!((1..=TALL).contains(&disks), "give 1 to {TALL} disks");
        for wording in PASSES {
            for pegs @ [fr, to, h] in PEG_ORDERS {
                let judge = |text: String| judge_text(disks, pegs, &text, wording);
                self.on_towers(&lecture(disks, pegs));
                self.check(disks, shown(fr, to, h), || solver(fr, to, h), judge)?;
            }
        }
        Ok(())
    }
}

fn right_text(n: u32, [fr, to, h]: [u8; 3]) -> String {
    match n {
        0 => String::new(),
        _ => {
            right_text(n - 1, [fr, h, to])
                + &format!("{fr} --> {to}\n")
                + &right_text(n - 1, [h, to, fr])
        }
    }
}

fn judge_text(n: u32, pegs: [u8; 3], text: &str, wording: Wording) -> Result<(), Report> {
    let right = right_text(n, pegs);
    if text == right {
        return Ok(());
    }
    if text.len() > MAX_BYTES {
        let headline =
            format!("it returns {} bytes of text, where {} would do", text.len(), right.len());
        let report = Report::new(Mistake::TooLong, headline).diff(text, &right);
        return Err(report.ask("Which part of your code is repeated, and how often?"));
    }
    let (mistake, headline) = match read_moves(text).map(|moves| lecture(n, pegs).judge(&moves)) {
        Some(Err(facts)) if text.is_empty() => {
            return Err(facts.fact("It returns the empty text.").diff(text, &right));
        }
        Some(Err(facts)) => return Err(facts.diff(text, &right)),
        Some(Ok(())) if wording == Wording::Any => return Ok(()),
        Some(Ok(())) => (Mistake::Format, "the moves are right, but not written as the task asks"),
        None => (
            Mistake::WrongValue,
            "the text can't be read as moves from one numbered peg to another",
        ),
    };
    Err(Report::new(mistake, headline).diff(text, &right).ask(
        "Compare the two letter by letter. Are the spaces, the arrow and the `\\n` at the end of \
         each line the same? Do the pegs' numbers get into the text?",
    ))
}

/// Reads the moves however they are worded, so that wrong moves can be told from wrong wording.
fn read_moves(text: &str) -> Option<Vec<RawMove>> {
    let mut moves = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let digits: Vec<u8> =
            line.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        match digits[..] {
            // As in "disk 1 from 2 to 3".
            [_, from, to] => moves.push((from, to)),
            [_, _, ..] if digits.len() % 2 == 0 => {
                moves.extend(digits.chunks(2).map(|pair| (pair[0], pair[1])));
            }
            _ => return None,
        }
    }
    Some(moves)
}
