//! The keys and the screen of `hanoi-viz play`.

use std::time::Duration;

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use hanoi_towers::Peg;
use hanoi_walk::screen::{Buffer, Screen};

use crate::Picture;
use crate::app::game::Game;

const KEYS: [(&str, &str); 6] = [
    ("1 2 3", "pick up, put down"),
    ("u", "undo"),
    ("r", "redo"),
    ("h", "hint"),
    ("f", "finish"),
    ("q", "quit"),
];

impl Screen for Game {
    fn draw(&self, buffer: &mut Buffer, look: Look) {
        let made = self.moves_made();
        let fewest = self.puzzle.move_count();
        let title =
            format!("Moves: {made}   Fewest possible: {fewest}   Goal: peg {}", self.puzzle.to());

        let in_hand = self.picked.and_then(|peg| self.position.top(peg));
        let picture = Picture::new(self.position.towers()).with_moved(in_hand);
        let message = match self.moves_left() {
            0 => self.message.clone(),
            left => format!("{}\nThe shortest way from here takes {left} more.", self.message),
        };
        hanoi_walk::picture_and_message(buffer, look, &title, &KEYS, &picture, &message);
    }

    fn press(&mut self, key: KeyCode) {
        // Any key takes the game back into the player's hands.
        if self.dismiss() {
            return;
        }
        match key {
            KeyCode::Char('1') => self.choose(Peg::Left),
            KeyCode::Char('2') => self.choose(Peg::Middle),
            KeyCode::Char('3') => self.choose(Peg::Right),
            KeyCode::Char('u') | KeyCode::Left | KeyCode::Backspace => self.undo(),
            KeyCode::Char('r') | KeyCode::Right => self.redo(),
            KeyCode::Char('h') => self.hint(),
            KeyCode::Char('f') => {
                self.is_finishing = true;
                self.make_best_move();
            }
            _ => {}
        }
    }

    fn dismiss(&mut self) -> bool {
        std::mem::take(&mut self.is_finishing)
    }

    fn interval(&self) -> Option<Duration> {
        // About ten seconds for a whole tower, as far as the eye and the terminal allow.
        let millis = (10_000 / self.puzzle.move_count().max(1)).clamp(10, 400);
        self.is_finishing.then_some(Duration::from_millis(millis))
    }

    fn tick(&mut self) {
        self.make_best_move();
    }
}
