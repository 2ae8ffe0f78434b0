//! The puzzles that a function for the lecture's moves is tried on.

use super::note::Note;
use super::rules::Rules;
use crate::tutor::smaller_call::SmallerCall;

/// Every way to name pegs 1, 2 and 3 as `[fr, to, h]`, starting with the usual one.
pub const PEG_ORDERS: [[u8; 3]; 6] =
    [[1, 3, 2], [1, 2, 3], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];

/// Up to this size every order of the pegs is tried. With three disks, some mistakes still hide.
pub(crate) const SMALL: u32 = 5;

/// One tower that is too tall for a table of answers.
pub(crate) const TALL: u32 = 10;

/// Returns the inputs to try, smallest first.
pub(crate) fn inputs() -> impl Iterator<Item = (u32, [u8; 3])> {
    let small = (1..=SMALL).flat_map(|n| PEG_ORDERS.map(|pegs| (n, pegs)));
    small.chain((SMALL + 1..=TALL).zip(PEG_ORDERS))
}

/// Tells the tutor that the student's code is making this move just now. Call it from a callback.
pub fn note_move(from: u8, to: u8) {
    Note::Move(from, to).write();
}

pub(crate) fn lecture(n: u32, [fr, to, _]: [u8; 3]) -> Rules {
    Rules::tower(n, fr, to).fewest((1 << n) - 1)
}

/// Returns the disks and the pegs of a call `(n, fr, to, h)`, if it is a puzzle that can be tried.
pub(crate) fn lecture_call(call: &SmallerCall<'_>) -> Option<(u32, [u8; 3])> {
    let n: u32 = call.argument(0)?;
    let pegs = [call.argument(1)?, call.argument(2)?, call.argument(3)?];
    (n <= TALL && PEG_ORDERS.contains(&pegs)).then_some((n, pegs))
}
