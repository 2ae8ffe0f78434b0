//! The problem to solve: so many disks, from this peg to that one.

use std::error::Error;
use std::fmt;

use crate::{Move, Peg, Position};

/// The most disks in a [`Puzzle`]. Their 2⁶⁴ − 1 moves are exactly what a `u64` can count.
pub const MAX_DISKS: u32 = 64;

/// A tower of disks to move from one peg to another.
///
/// Each call of the recursion solves a puzzle of its own:
///
/// ```
/// use hanoi_towers::{Peg, Puzzle};
///
/// let four = Puzzle::new(4, Peg::Left, Peg::Right)?;
/// assert_eq!(four.move_count(), 15);
/// assert_eq!(four.first_half(), Puzzle::new(3, Peg::Left, Peg::Middle)?);
/// assert_eq!(four.middle_move().to_string(), "1 --> 3");
/// assert_eq!(four.second_half(), Puzzle::new(3, Peg::Middle, Peg::Right)?);
/// # Ok::<(), hanoi_towers::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    disks: u32,
    from: Peg,
    to: Peg,
}

impl Puzzle {
    /// Makes the puzzle of moving `disks` disks from `from` to `to`.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_DISKS`] disks, or the two pegs are the same.
    pub fn new(disks: u32, from: Peg, to: Peg) -> Result<Puzzle, PuzzleError> {
        if disks > MAX_DISKS {
            Err(PuzzleError::TooManyDisks(disks))
        } else if from == to {
            Err(PuzzleError::SamePeg(from))
        } else {
            Ok(Puzzle { disks, from, to })
        }
    }

    /// Returns the number of disks.
    pub fn disks(self) -> u32 {
        self.disks
    }

    /// Returns the peg on which the tower starts.
    pub fn from(self) -> Peg {
        self.from
    }

    /// Returns the peg on which the tower must end.
    pub fn to(self) -> Peg {
        self.to
    }

    /// Returns the peg that is neither the start nor the goal.
    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// Returns the length of the shortest solution: 2ⁿ − 1 for `n` disks.
    pub fn move_count(self) -> u64 {
        // For 64 disks the answer fits in a `u64`, but the 2⁶⁴ on the way there does not.
        (2_u128.pow(self.disks) - 1) as u64
    }

    /// Returns the position before the first move.
    pub fn start(self) -> Position {
        Position::from_pegs(&vec![self.from; self.disks as usize])
    }

    /// Step 1: all but the largest disk go to the spare peg. No disks, if there were none.
    pub fn first_half(self) -> Puzzle {
        self.smaller(self.from, self.spare())
    }

    /// Step 2: the move of the largest disk.
    pub fn middle_move(self) -> Move {
        Move { from: self.from, to: self.to }
    }

    /// Step 3: the smaller disks go from the spare peg to the goal. No disks, if there were none.
    pub fn second_half(self) -> Puzzle {
        self.smaller(self.spare(), self.to)
    }

    fn smaller(self, from: Peg, to: Peg) -> Puzzle {
        let disks = self.disks.saturating_sub(1);
        Puzzle { disks, from, to }
    }
}

/// Why there is no such [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// This is more than [`MAX_DISKS`].
    TooManyDisks(u32),
    /// This peg is both the start and the goal.
    SamePeg(Peg),
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PuzzleError::TooManyDisks(disks) => {
                write!(f, "{disks} disks is more than the limit of {MAX_DISKS}")
            }
            PuzzleError::SamePeg(peg) => write!(f, "peg {peg} is both the start and the goal"),
        }
    }
}

impl Error for PuzzleError {}
