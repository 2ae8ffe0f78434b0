//! One step of the solution: a move, and the position after it.

use hanoi_towers::{Move, Position, Puzzle};

use crate::Picture;
use crate::call::{Call, call_stack, position_after};

/// A move of the shortest solution, and the position after it. Move 0 is the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    number: u64,
    /// The call that made the move. The start has none.
    maker: Option<Call>,
    /// The step stands for all the moves of that call, and not only its own.
    is_whole_call: bool,
    position: Position,
}

impl Step {
    /// Returns the step with move `number`, or `None` if the solution is shorter than that.
    ///
    /// The time this takes grows with the number of disks, and not with `number`.
    pub fn at(puzzle: Puzzle, number: u64) -> Option<Step> {
        (number <= puzzle.move_count()).then(|| Step {
            number,
            maker: call_stack(puzzle, number).pop(),
            is_whole_call: false,
            position: position_after(puzzle, number),
        })
    }

    /// Returns how many moves have been made.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Returns the disk that moved, or `None` at the start.
    pub fn disk(&self) -> Option<u32> {
        self.maker.map(|call| call.puzzle.disks())
    }

    /// Returns the move, or `None` at the start.
    pub fn last_move(&self) -> Option<Move> {
        self.maker.map(|call| call.puzzle.middle_move())
    }

    /// Returns where the disks are after the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Returns a picture of the position, in which the disk that moved stands out.
    pub fn picture(&self) -> Picture {
        let picture = Picture::new(self.position.towers());
        match self.disk() {
            Some(disk) if self.is_whole_call => picture.highlight(1..=disk),
            Some(disk) => picture.highlight(disk..=disk),
            None => picture,
        }
    }

    /// Returns the number of the first move that this step stands for.
    pub(crate) fn first_number(&self) -> u64 {
        self.maker.filter(|_| self.is_whole_call).map_or(self.number, |call| call.moves_before + 1)
    }

    /// Says in a line what happened.
    pub(crate) fn caption(&self, puzzle: Puzzle) -> String {
        let (first, last, total) = (self.first_number(), self.number, puzzle.move_count());
        match self.disk().zip(self.last_move()) {
            None => {
                let (disks, moves) = (counted(puzzle.disks(), "disk"), counted(total, "move"));
                format!("Start: {disks} on peg {}, {moves} to peg {}", puzzle.from(), puzzle.to())
            }
            Some((disk, step)) if first == last => {
                format!("Move {last} of {total}: disk {disk}, {step}")
            }
            Some((disks, step)) => {
                format!("Moves {first} to {last} of {total}: {disks} disks, {step}")
            }
        }
    }
}

/// The solution seen from above: each call at `depth` is a single step. The outermost is at 0.
///
/// It is the solution of a smaller puzzle, in which the top disks are glued together into one.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub puzzle: Puzzle,
    /// How many disks are glued to the smallest.
    glued: u32,
}

impl Outline {
    pub fn new(puzzle: Puzzle, depth: u32) -> Outline {
        Outline { puzzle, glued: puzzle.disks().saturating_sub(depth).saturating_sub(1) }
    }

    /// The number of the last step. The start is step 0.
    pub fn last(self) -> u64 {
        self.puzzle.move_count() >> self.glued
    }

    pub fn step(self, index: u64) -> Step {
        let maker = call_stack(self.puzzle, index << self.glued).pop();
        // The smallest disk makes every other move.
        let is_whole_call = self.glued > 0 && index % 2 == 1;
        let number = match maker {
            Some(call) if is_whole_call => call.last_move(),
            _ => index << self.glued,
        };
        Step { number, maker, is_whole_call, position: position_after(self.puzzle, number) }
    }
}

/// Returns `1 disk`, `2 disks` and so on.
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
