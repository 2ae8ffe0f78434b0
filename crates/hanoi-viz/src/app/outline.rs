//! Which steps the printer shows, and what it calls them.

use hanoi_cli::text::counted;
use hanoi_towers::Puzzle;

use crate::Step;
use crate::call::{call_stack, position_after};

/// The solution seen from above: each call at some depth is a single step.
///
/// It is the solution of a smaller puzzle, in which the top disks are glued together into one.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    puzzle: Puzzle,
    /// How many disks are glued to the smallest.
    glued: u32,
    first: u64,
    last: u64,
}

impl Outline {
    /// The start and every step. The outermost call is at depth 0.
    pub fn new(puzzle: Puzzle, depth: u32) -> Outline {
        let glued = puzzle.disks().saturating_sub(depth).saturating_sub(1);
        Outline { puzzle, glued, first: 0, last: puzzle.move_count() >> glued }
    }

    /// Only the step with move `number`.
    pub fn one_move(puzzle: Puzzle, number: u64) -> Outline {
        Outline { puzzle, glued: 0, first: number, last: number }
    }

    pub fn first(self) -> u64 {
        self.first
    }

    pub fn last(self) -> u64 {
        self.last
    }

    pub fn at(self, index: u64) -> Step {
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

impl Step {
    /// Returns the number of the first move that this step stands for.
    pub(crate) fn first_number(&self) -> u64 {
        match self.maker {
            Some(call) if self.is_whole_call => call.moves_before + 1,
            _ => self.number,
        }
    }

    /// Says in a line what happened.
    pub(crate) fn caption(&self, puzzle: Puzzle) -> String {
        let total = puzzle.move_count();
        let Some(call) = self.maker else {
            let disks = counted(puzzle.disks(), "disk");
            let moves = counted(total, "move");
            return format!(
                "Start: {disks} on peg {}, {moves} to peg {}",
                puzzle.from(),
                puzzle.to()
            );
        };
        let first = self.first_number();
        let last = self.number;
        let disk = call.puzzle.disks();
        let step = call.puzzle.middle_move();
        if first == last {
            format!("Move {last} of {total}: disk {disk}, {step}")
        } else {
            format!("Moves {first} to {last} of {total}: {disk} disks, {step}")
        }
    }
}
