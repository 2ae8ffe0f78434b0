//! Somebody's own moves, one at a time.

use std::io;

use crossterm::event::KeyCode;
use hanoi_towers::support::terminal;
use hanoi_towers::{Move, Position};
use ratatui::buffer::Buffer;

use super::full::{self, Screen};
use super::paint;
use crate::Picture;
use crate::app::keys;
use crate::app::look::Look;
use crate::app::walk::Direction;
use crate::picture::ink::{self, Glyphs};
use crate::picture::text::Room;

const KEYS: [(&str, &str); 5] =
    [("Space", "next"), ("b", "back"), ("s", "start"), ("e", "end"), ("q", "quit")];

/// A list of moves to step through, forwards and backwards.
#[derive(Debug)]
pub struct Replay {
    position: Position,
    /// All of them are legal.
    moves: Vec<Move>,
    /// How many of the moves `position` includes.
    made: usize,
    peg_names: [String; 3],
    ending: String,
}

impl Replay {
    /// Makes a replay of `moves` up to the first illegal one. `ending` is shown after the last.
    pub fn new(start: Position, moves: &[Move], peg_names: [String; 3], ending: &str) -> Replay {
        let mut trial = start.clone();
        let moves = moves.iter().copied().take_while(|&step| trial.apply(step).is_ok()).collect();
        Replay { position: start, moves, made: 0, peg_names, ending: ending.to_string() }
    }

    /// Opens it on the full screen. Without a terminal, it prints all the steps.
    ///
    /// # Errors
    ///
    /// If the terminal can't be used, or a write fails.
    pub fn show(mut self, look: Look) -> io::Result<()> {
        if terminal::can_redraw() {
            return full::run(self, look);
        }
        look.write_to(io::stdout().lock(), |out| {
            loop {
                writeln!(out, "{}", self.caption())?;
                for line in self.picture().lines(Room::PAGE, look.glyphs()) {
                    writeln!(out, "{}", ink::paint(&line))?;
                }
                writeln!(out)?;
                if !self.step(Direction::Forward) {
                    return Ok(());
                }
            }
        })
    }

    /// Returns `false` at either end of the list.
    fn step(&mut self, direction: Direction) -> bool {
        let (step, made) = match (direction, self.moves.get(self.made), self.last_move()) {
            (Direction::Forward, Some(&next), _) => (next, self.made + 1),
            (Direction::Back, _, Some(Move { from, to })) => {
                (Move { from: to, to: from }, self.made - 1)
            }
            _ => return false,
        };
        self.made = made;
        self.position.apply(step).is_ok()
    }

    fn last_move(&self) -> Option<Move> {
        self.moves[..self.made].last().copied()
    }

    fn last_disk(&self) -> Option<u32> {
        self.position.top(self.last_move()?.to)
    }

    fn caption(&self) -> String {
        let Some((Move { from, to }, disk)) = self.last_move().zip(self.last_disk()) else {
            return "Start".to_string();
        };
        let [from, to] = [from, to].map(|peg| &self.peg_names[peg.index()]);
        format!("Move {} of {}: disk {disk}, {from} --> {to}", self.made, self.moves.len())
    }

    fn picture(&self) -> Picture {
        let picture = Picture::new(self.position.towers()).peg_names(&self.peg_names);
        match self.last_disk() {
            Some(disk) => picture.highlight(disk..=disk),
            None => picture,
        }
    }
}

impl Screen for Replay {
    fn draw(&self, buffer: &mut Buffer, glyphs: Glyphs) {
        let body = paint::bars(buffer, &self.caption(), &KEYS);
        let message = if self.made == self.moves.len() { &self.ending } else { "" };
        paint::picture_and_message(buffer, body, (&self.picture(), glyphs), message);
    }

    fn press(&mut self, key: KeyCode) {
        match (key, keys::clicker(key)) {
            (_, Some(direction)) => _ = self.step(direction),
            (KeyCode::Char('s') | KeyCode::Home, _) => while self.step(Direction::Back) {},
            (KeyCode::Char('e') | KeyCode::End, _) => while self.step(Direction::Forward) {},
            _ => {}
        }
    }
}
