//! Finds any move without making the moves before it.
//!
//! A call's moves are its first half, its own move, and its second half, and the length of each is
//! known. So a move's number says which half to look in, and the other half is never visited.

use hanoi_towers::{Position, Puzzle};

/// One call of the recursion, and where its moves lie in the whole solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    /// What the call has to solve.
    pub puzzle: Puzzle,
    /// How many moves are made before it starts.
    pub moves_before: u64,
}

impl Call {
    /// The outermost call.
    pub fn root(puzzle: Puzzle) -> Call {
        Call { puzzle, moves_before: 0 }
    }

    /// The number of the call's own move. Each call makes exactly one, so this also names the call.
    pub fn own_move(self) -> u64 {
        self.first().last_move() + 1
    }

    /// How many moves have been made when the call returns.
    pub fn last_move(self) -> u64 {
        self.moves_before + self.puzzle.move_count()
    }

    /// The first recursive call.
    pub fn first(self) -> Call {
        Call { puzzle: self.puzzle.first_half(), moves_before: self.moves_before }
    }

    /// The second recursive call.
    pub fn second(self) -> Call {
        Call { puzzle: self.puzzle.second_half(), moves_before: self.own_move() }
    }
}

/// Returns the calls that are under way as move `number` is made, outermost first.
///
/// The last one makes the move. There are none for move 0, or for a move past the end.
pub(crate) fn call_stack(puzzle: Puzzle, number: u64) -> Vec<Call> {
    if number == 0 || number > puzzle.move_count() {
        return Vec::new();
    }
    let mut call = Call::root(puzzle);
    let mut stack = vec![call];
    while number != call.own_move() {
        call = if number < call.own_move() { call.first() } else { call.second() };
        stack.push(call);
    }
    stack
}

/// Returns the position after move `number`.
pub(crate) fn position_after(puzzle: Puzzle, number: u64) -> Position {
    let mut pegs = Vec::new();
    let mut call = Call::root(puzzle);
    // A call's largest disk moves once. It is at the call's start before that, and its goal after.
    while call.puzzle.disks() > 0 {
        if number < call.own_move() {
            pegs.push(call.puzzle.from());
            call = call.first();
        } else {
            pegs.push(call.puzzle.to());
            call = call.second();
        }
    }
    pegs.reverse();
    Position::from_pegs(&pegs)
}
