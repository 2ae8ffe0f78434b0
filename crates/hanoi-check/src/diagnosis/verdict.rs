//! What a list of moves amounts to, and the words for it.

use crate::{Mistake, Report};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Shortest,
    Longer {
        moves: u64,
        fewest: u64,
    },
    /// `left` is how many more moves it would take, where that is known.
    Unsolved {
        moves: u64,
        goal: String,
        left: Option<u64>,
    },
    Illegal(Foul),
}

/// The first illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foul {
    pub number: u64,
    /// Its line, if it is from a list.
    pub line: Option<u64>,
    /// The move and the rule, in words.
    pub step: String,
    pub rule: String,
    /// The disk that would have moved.
    pub disk: Option<u32>,
}

#[cfg(feature = "tutor")]
hanoi_trace::json!(struct Foul { number, line, step, rule, disk });

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Shortest => "shortest",
            Verdict::Longer { .. } => "longer",
            Verdict::Unsolved { .. } => "unsolved",
            Verdict::Illegal(_) => "illegal",
        }
    }

    pub fn foul(&self) -> Option<&Foul> {
        if let Verdict::Illegal(foul) = self { Some(foul) } else { None }
    }

    /// Says what happened, in a sentence without its capital and its full stop.
    pub fn headline(&self) -> String {
        match self {
            Verdict::Shortest => "the puzzle is solved in the fewest moves".to_string(),
            Verdict::Longer { moves, fewest } => {
                format!("the puzzle is solved, but in {moves} moves and not {fewest}")
            }
            Verdict::Unsolved { moves, goal, left: Some(left) } => {
                format!("it ends at move {moves}; getting to peg {goal} would take {left} more")
            }
            Verdict::Unsolved { moves: 0, goal, .. } => {
                format!("no move is made, so the disks are not all on peg {goal}")
            }
            Verdict::Unsolved { moves, goal, .. } => {
                format!("after move {moves}, the last, the disks are not all on peg {goal}")
            }
            Verdict::Illegal(Foul { number, line, step, rule, .. }) => {
                let line = line.map(|line| format!(" on line {line}")).unwrap_or_default();
                format!("move {number}{line}, {step}, breaks a rule: {rule}")
            }
        }
    }

    /// Returns `None` for a shortest solution.
    pub fn report(&self) -> Option<Report> {
        let mistake = match self {
            Verdict::Shortest => return None,
            Verdict::Longer { .. } => Mistake::TooLong,
            Verdict::Unsolved { .. } => Mistake::Unsolved,
            Verdict::Illegal(_) => Mistake::IllegalMove,
        };
        Some(Report::new(mistake, self.headline()))
    }
}
