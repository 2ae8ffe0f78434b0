//! Examines a function that should return lecture 1's text.

use super::panic::{self, Panic};
use super::recursion::{TALL, inputs, judge, observe, returned};
use super::{Exam, PEG_ORDERS};
use crate::template::{
    Family, Observation, Pegs, RawMove, Signature, explain, explanations, right_moves,
};
use crate::{Mistake, Report};

impl Exam {
    /// Checks that `solver(n, fr, to, h)` returns the text of lecture 1, for `n >= 1`.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails, which names the wrong place if it can.
    pub fn check_text(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> String,
    ) -> Result<(), Report> {
        let probe = |n: u32, [fr, to, h]: Pegs| returned(read_moves(&solver(n, fr, to, h))?);
        for (n, pegs @ [fr, to, h]) in inputs() {
            let text = self.call(format!("{name}({n}, {fr}, {to}, {h})"), || solver(n, fr, to, h));
            if let Err(facts) = judge_text(n, pegs, &text) {
                if facts.mistake() == Mistake::Format {
                    return Err(facts);
                }
                let failure = observe(n, pegs, text.map(|text| returned(read_moves(&text)?)));
                return Err(self.diagnose(facts, failure, Signature::Lecture1, &probe));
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
    /// A report for the first order of the pegs that fails, which names the wrong place if it can.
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
        for pegs @ [fr, to, h] in PEG_ORDERS {
            let text = self.call(shown(fr, to, h), || solver(fr, to, h));
            let Err(facts) = judge_text(disks, pegs, &text) else { continue };
            if facts.mistake() == Mistake::Format {
                return Err(facts);
            }
            self.hand_in(&facts);
            let probe = |pegs @ [fr, to, h]: Pegs| {
                observe(disks, pegs, panic::catch(|| returned(read_moves(&solver(fr, to, h))?)))
            };
            let observed: Option<Vec<Observation>> = PEG_ORDERS.into_iter().map(probe).collect();
            let found = observed.map(|observed| explanations(&observed, Family::OneSize(disks)));
            return Err(explain(facts, &found.unwrap_or_default(), Signature::Lecture1));
        }
        Ok(())
    }
}

fn judge_text(n: u32, pegs: Pegs, text: &Result<String, Panic>) -> Result<(), Report> {
    let text = text.as_ref().map_err(Panic::clone)?;
    let lines = right_moves(n, pegs).into_iter().map(|(from, to)| format!("{from} --> {to}\n"));
    let right: String = lines.collect::<Vec<String>>().concat();
    if *text == right {
        return Ok(());
    }
    let headline = match read_moves(text).map(|moves| judge(n, pegs, &Ok(moves))) {
        Some(Err(facts)) if text.is_empty() => {
            let fact = "It returns the empty text. Moves that it only prints don't count.";
            return Err(facts.fact(fact).diff(text, &right));
        }
        Some(Err(facts)) => return Err(facts.diff(text, &right)),
        Some(Ok(())) => "the moves are right, but not written as the task asks",
        None => "the text can't be read as moves from one numbered peg to another",
    };
    Err(Report::new(Mistake::Format, headline).diff(text, &right).ask(
        "Compare the two letter by letter. Are the spaces, the arrow and the `\\n` at the end of \
         each line the same? Do the pegs' numbers get into the text?",
    ))
}

/// Reads the moves however they are worded, so that wrong moves can be told from wrong wording.
fn read_moves(text: &str) -> Option<Vec<RawMove>> {
    let mut moves = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let digits: Vec<u8> = line.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0').collect();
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
