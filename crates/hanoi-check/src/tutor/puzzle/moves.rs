//! Examines a function that should make the lecture's moves.

use std::fmt::Display;

use hanoi_trace::probe;

use super::rules::Rules;
use crate::Report;
use crate::tutor::exam::Exam;

/// Every way to name pegs 1, 2 and 3 as `[fr, to, h]`, starting with the usual one.
pub const PEG_ORDERS: [[u8; 3]; 6] =
    [[1, 3, 2], [1, 2, 3], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];

/// Up to this size every order of the pegs is tried. With three disks, some mistakes still hide.
pub(super) const SMALL: u32 = 5;

/// One tower that is too tall for a table of answers.
pub(super) const TALL: u32 = 10;

/// Returns the inputs to try, smallest first.
pub(super) fn inputs() -> impl Iterator<Item = (u32, [u8; 3])> {
    let small = (1..=SMALL).flat_map(|n| PEG_ORDERS.map(|pegs| (n, pegs)));
    small.chain((SMALL + 1..=TALL).zip(PEG_ORDERS))
}

/// Tells the tutor that the student's code is making this move just now. Call it from a callback.
pub fn note_move(from: u8, to: u8) {
    probe::note(|| format!("{from} --> {to}"));
}

impl Report {
    /// Says that the report is about this move, counting the calls of [`note_move`] from 1.
    pub fn about_move(mut self, number: usize) -> Report {
        self.0.clues.note = number.checked_sub(1);
        self
    }
}

impl Exam {
    /// Checks that `code` returns a shortest solution under these `rules`. See [`Exam::check`].
    ///
    /// # Errors
    ///
    /// The report of [`Rules::judge`], or one for a panic.
    pub fn check_rules(
        &mut self,
        shown: impl Display,
        code: impl FnOnce() -> Vec<(u8, u8)>,
        rules: &Rules,
    ) -> Result<(), Report> {
        self.on_towers(rules);
        self.check(rules.moving as u32, shown, code, |moves| rules.judge(&moves))
    }

    /// Checks that `solver(n, fr, to, h)` gives the moves of lecture 1, for `n >= 1`.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails.
    pub fn check_moves(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> Vec<(u8, u8)>,
    ) -> Result<(), Report> {
        for (n, pegs @ [fr, to, h]) in inputs() {
            let shown = format!("{name}({n}, {fr}, {to}, {h})");
            self.check_rules(shown, || solver(n, fr, to, h), &lecture(n, pegs))?;
        }
        Ok(())
    }
}

pub(super) fn lecture(n: u32, [fr, to, _]: [u8; 3]) -> Rules {
    Rules::tower(n, fr, to).fewest((1 << n) - 1)
}
