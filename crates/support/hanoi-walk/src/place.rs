//! What a walkthrough needs to know about a run.

use std::hash::Hash;

use hanoi_cli::keys::KeyCode;

use crate::run::Run;
use crate::scene::Scene;

/// Which way to go in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards its end.
    Forward,
    /// Towards its start.
    Back,
}

impl Direction {
    /// Returns the way in which a key takes one step. A presenter's clicker may send any of these.
    pub fn of_key(key: KeyCode) -> Option<Direction> {
        use KeyCode::{Backspace, Char, Down, Enter, Left, PageDown, PageUp, Right, Up};
        match key {
            Right | Down | PageDown | Enter | Char(' ') => Some(Direction::Forward),
            Left | Up | PageUp | Backspace | Char('b') => Some(Direction::Back),
            _ => None,
        }
    }
}

/// A step of a run, and the ways from it that a debugger has. At either end of the run, they stay.
///
/// Some steps are moves: what the run is about, numbered from 1. A run need not have any.
pub trait Place: Copy + Eq + Hash {
    /// The run that this is a step of.
    fn run(self) -> Run;

    /// What there is to show here.
    fn scene(self) -> Scene;

    /// One line on, into a call if there is one.
    fn step_in(self, direction: Direction) -> Self;

    /// One line on. A call counts as one line, however long it runs.
    fn step_over(self, direction: Direction) -> Self;

    /// To the caller: after the current call, or before it.
    fn step_out(self, direction: Direction) -> Self;

    /// To the nearest line that makes a move, or to the end of the run if there is none.
    fn next_move(self, direction: Direction) -> Self;

    /// The last step of the whole run, or the first.
    fn far_end(self, direction: Direction) -> Self;

    /// How many moves the run has.
    fn move_count(self) -> u64;

    /// The line that makes move `number`, from 0 for the start up to [`Place::move_count`].
    fn go_to_move(self, number: u64) -> Self;

    /// Its number among the steps, counting from 1. The steps of a run may be too many to number.
    fn number(self) -> Option<usize> {
        None
    }

    /// The step that has this [`Place::number`], if there is one.
    fn go_to_step(self, _number: usize) -> Option<Self> {
        None
    }

    /// Where the run goes wrong, if it does.
    fn mistake(self) -> Option<Self> {
        None
    }
}
