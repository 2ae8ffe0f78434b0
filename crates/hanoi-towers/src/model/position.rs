//! Three towers on their pegs, with moves that either happen whole or change nothing.

use std::error::Error;
use std::fmt;

use crate::{BrokenRule, Move, Peg, Ring, RuleError, Tower};

/// Where every disk is.
///
/// ```
/// use hanoi_towers::{Move, Peg, Position};
///
/// let mut position = Position::from_pegs(&[Peg::Left, Peg::Left]);
/// let across = Move { from: Peg::Left, to: Peg::Right };
///
/// assert_eq!(position.apply(across), Ok(1));
/// assert!(position.apply(across).is_err());
/// assert_eq!(position.stacks(), [vec![2], vec![], vec![1]]);
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Position {
    towers: [Tower; 3],
}

impl Position {
    /// Makes the position in which disk 1 is on `pegs[0]`, disk 2 on `pegs[1]`, and so on.
    ///
    /// Every such list is a legal position, because the disks on one peg can lie in one order only.
    pub fn from_pegs(pegs: &[Peg]) -> Position {
        let mut towers: [Tower; 3] = Default::default();
        for (index, peg) in pegs.iter().enumerate().rev() {
            towers[peg.index()]
                .place_ring(Ring::new(index as u32 + 1))
                .expect("the largest rings are placed first");
        }
        Position { towers }
    }

    /// Returns the peg of each disk, starting with disk 1. It undoes [`Position::from_pegs`].
    pub fn pegs(&self) -> Vec<Peg> {
        let stacks = self.stacks();
        let mut pegs = vec![Peg::Left; stacks.iter().map(Vec::len).sum()];
        for peg in Peg::ALL {
            for &disk in &stacks[peg.index()] {
                pegs[disk as usize - 1] = peg;
            }
        }
        pegs
    }

    /// Returns the towers on pegs 1, 2 and 3.
    pub fn towers(&self) -> &[Tower; 3] {
        &self.towers
    }

    /// Returns the disks on pegs 1, 2 and 3, each bottom first.
    pub fn stacks(&self) -> [Vec<u32>; 3] {
        self.towers.each_ref().map(Tower::sizes)
    }

    /// Returns the top disk of `peg`, or `None` if it is empty.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<u32> {
        self.towers[peg.index()].top()
    }

    /// Makes a move, and returns the disk that moved.
    ///
    /// # Errors
    ///
    /// If the move breaks a rule. The position then stays as it was.
    #[inline]
    pub fn apply(&mut self, Move { from, to }: Move) -> Result<u32, MoveError> {
        move_ring(&mut self.towers, &Peg::ALL, from.index(), to.index())
    }
}

/// Makes one whole move among any number of towers with these `names`. Returns the disk that moved.
///
/// # Errors
///
/// If the move breaks a rule. The towers then stay as they were.
#[inline]
pub fn move_ring(
    towers: &mut [Tower],
    names: &[impl fmt::Display],
    from: usize,
    to: usize,
) -> Result<u32, MoveError> {
    if from == to {
        return Err(MoveError::SamePeg);
    }
    let Ok(ring) = towers[from].take_ring() else {
        return Err(MoveError::EmptyPeg(names[from].to_string()));
    };
    let disk = ring.size();
    let placed = towers[to].place_ring(ring).map_err(RuleError::into_rule);
    if let Err(BrokenRule::LargerOnSmaller { ring, top }) = placed {
        towers[from].place_ring(ring).expect("a ring fits where it just was");
        return Err(MoveError::LargerOnSmaller { disk, top });
    }
    Ok(disk)
}

/// A ring can't be cloned, so a copy of a position gets new rings.
impl Clone for Position {
    fn clone(&self) -> Position {
        Position::from_pegs(&self.pegs())
    }
}

/// The rule that a whole move would have broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The move starts and ends on one peg.
    SamePeg,
    /// The move starts on the peg of this name, which has no disk.
    EmptyPeg(String),
    /// A disk may not lie on a smaller one.
    LargerOnSmaller {
        /// The disk that would have moved.
        disk: u32,
        /// The disk that it would have covered.
        top: u32,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MoveError::SamePeg => write!(f, "a disk must go to another peg"),
            MoveError::EmptyPeg(peg) => write!(f, "peg {peg} has no disk to take"),
            MoveError::LargerOnSmaller { disk, top } => {
                write!(f, "disk {disk} may not lie on the smaller disk {top}")
            }
        }
    }
}

impl Error for MoveError {}
