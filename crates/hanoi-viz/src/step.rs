//! One step of the solution: a move, and the position after it.

use hanoi_towers::{Move, Position, Puzzle};

use crate::Picture;
use crate::call::{Call, call_stack, position_after};

/// A move of the shortest solution, and the position after it. Move 0 is the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) number: u64,
    /// The call that made the move. The start has none.
    pub(crate) maker: Option<Call>,
    /// The step stands for all the moves of that call, and not only its own.
    pub(crate) is_whole_call: bool,
    pub(crate) position: Position,
}

impl Step {
    /// Returns the step with move `number`, or `None` if the solution is shorter than that.
    ///
    /// The time this takes grows with the number of disks, and not with `number`.
    pub fn at(puzzle: Puzzle, number: u64) -> Option<Step> {
        if number > puzzle.move_count() {
            return None;
        }
        let maker = call_stack(puzzle, number).pop();
        let position = position_after(puzzle, number);
        Some(Step { number, maker, is_whole_call: false, position })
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
            disk => picture.with_moved(disk),
        }
    }
}
