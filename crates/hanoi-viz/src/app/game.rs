//! The puzzle, played by hand. Nothing here needs a terminal.

use hanoi_cli::text::counted;
use hanoi_towers::{Move, Peg, Position, Puzzle};

use crate::shortest::{moves_left, next_move};

pub(crate) struct Game {
    pub puzzle: Puzzle,
    pub position: Position,
    /// The peg whose top disk the player has picked up.
    pub picked: Option<Peg>,
    /// The answer to the last key.
    pub message: String,
    /// The game is making the moves.
    pub is_finishing: bool,
    made: Vec<Move>,
    undone: Vec<Move>,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        let mut game = Game {
            puzzle,
            position: puzzle.start(),
            picked: None,
            message: String::new(),
            is_finishing: false,
            made: Vec::new(),
            undone: Vec::new(),
        };
        game.announce(format!(
            "Move the tower to peg {}. Press the number of a peg to pick up its top disk.",
            puzzle.to()
        ));
        game
    }

    pub fn moves_made(&self) -> u64 {
        self.made.len() as u64
    }

    pub fn moves_left(&self) -> u64 {
        moves_left(&self.position, self.puzzle.to())
    }

    /// Picks a disk up from `peg`, or puts the one in hand down on it.
    pub fn choose(&mut self, peg: Peg) {
        match (self.picked.take(), self.position.top(peg)) {
            (None, None) => self.message = format!("Peg {peg} has no disk to pick up."),
            (None, Some(disk)) => {
                self.picked = Some(peg);
                self.message = format!("Disk {disk} is in hand. To which peg?");
            }
            (Some(from), _) if from == peg => self.announce("The disk stays where it was.".into()),
            (Some(from), _) => self.make_new(Move { from, to: peg }),
        }
    }

    pub fn undo(&mut self) {
        let Some(step) = self.made.pop() else {
            self.announce("There is no move to undo.".into());
            return;
        };
        let back = Move { from: step.to, to: step.from };
        self.position.apply(back).expect("a disk can always go back to where it just was");
        self.undone.push(step);
        self.announce(format!("Undid {step}."));
    }

    pub fn redo(&mut self) {
        match self.undone.pop() {
            Some(step) => self.make(step),
            None => self.announce("There is no move to redo.".into()),
        }
    }

    pub fn hint(&mut self) {
        let hint = next_move(&self.position, self.puzzle.to());
        self.announce(hint.map(|step| format!("Hint: {step}.")).unwrap_or_default());
    }

    /// Makes the next move of the shortest way from here.
    pub fn make_best_move(&mut self) {
        match next_move(&self.position, self.puzzle.to()) {
            Some(step) => self.make_new(step),
            None => self.announce(String::new()),
        }
    }

    fn make_new(&mut self, step: Move) {
        let before = self.made.len();
        self.make(step);
        if self.made.len() > before {
            self.undone.clear();
        }
    }

    fn make(&mut self, step: Move) {
        match self.position.apply(step) {
            Ok(disk) => {
                self.made.push(step);
                self.announce(format!("Disk {disk} moved, {step}."));
            }
            Err(rule) => self.message = format!("{step} is refused: {rule}."),
        }
    }

    /// Drops any disk in hand and shows `message`, unless there is the better news of a solution.
    fn announce(&mut self, message: String) {
        self.picked = None;
        let made = self.moves_made();
        let fewest = self.puzzle.move_count();
        self.message = match self.moves_left() {
            0 if made == fewest => {
                format!("Solved in {}: the fewest possible!", counted(made, "move"))
            }
            0 => format!("Solved in {made} moves. It can be done in {fewest}."),
            _ => {
                self.message = message;
                return;
            }
        };
        self.is_finishing = false;
    }
}
