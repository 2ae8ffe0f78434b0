//! The keys and the screen of `hanoi-viz play`.

use std::time::Duration;

use crossterm::event::KeyCode;
use hanoi_towers::Peg;
use ratatui::buffer::Buffer;

use super::full::Screen;
use super::paint;
use crate::Picture;
use crate::app::game::Game;
use crate::picture::ink::Glyphs;

const KEYS: [(&str, &str); 6] = [
    ("1 2 3", "pick up, put down"),
    ("u", "undo"),
    ("r", "redo"),
    ("h", "hint"),
    ("f", "finish"),
    ("q", "quit"),
];

impl Screen for Game {
    fn draw(&self, buffer: &mut Buffer, glyphs: Glyphs) {
        let (made, fewest) = (self.moves_made(), self.puzzle.move_count());
        let title =
            format!("Moves: {made}   Fewest possible: {fewest}   Goal: peg {}", self.puzzle.to());
        let body = paint::bars(buffer, &title, &KEYS);

        let mut picture = Picture::new(self.position.towers());
        if let Some(disk) = self.picked.and_then(|peg| self.position.top(peg)) {
            picture = picture.highlight(disk..=disk);
        }
        let message = match self.moves_left() {
            0 => self.message.clone(),
            left => format!("{}\nThe shortest way from here takes {left} more.", self.message),
        };
        paint::picture_and_message(buffer, body, (&picture, glyphs), &message);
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
