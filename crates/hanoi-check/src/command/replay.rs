//! Somebody's own moves, one at a time.

use std::io;

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use hanoi_cli::terminal;
use hanoi_towers::{Move, Position};
use hanoi_viz::Picture;
use hanoi_walk::Direction;
use hanoi_walk::screen::{self, Buffer, Screen};

use super::judgement::Judgement;

const KEYS: [(&str, &str); 5] =
    [("Space", "next"), ("b", "back"), ("s", "start"), ("e", "end"), ("q", "quit")];

/// A list of moves to step through, forwards and backwards.
pub(super) struct Replay {
    position: Position,
    /// All of them are legal.
    moves: Vec<Move>,
    /// How many of the moves `position` includes.
    made: usize,
    peg_names: [String; 3],
    ending: String,
}

impl Replay {
    /// Makes a replay of the moves up to the first illegal one.
    pub fn new(Judgement { verdict, puzzle, moves, kept, names, .. }: &Judgement) -> Replay {
        let legal = verdict.foul().map_or(moves.unwrap_or(u64::MAX), |foul| foul.number - 1);
        let moves: Vec<Move> = kept.iter().zip(0..legal).map(|(&step, _)| step).collect();
        let ending = match legal > moves.len() as u64 {
            true => format!("Only the first {} moves can be stepped through.", moves.len()),
            false => format!("Here {}.", verdict.headline()),
        };
        Replay { position: puzzle.start(), moves, made: 0, peg_names: names.clone(), ending }
    }

    /// Opens it on the full screen. Without a terminal, it prints all the steps.
    pub fn show(mut self, look: Look) -> io::Result<()> {
        if terminal::can_redraw() {
            return screen::run(self, look);
        }
        look.write_to(io::stdout().lock(), |out| {
            loop {
                let picture = self.picture();
                let picture =
                    if look.is_ascii() { format!("{picture:#}") } else { picture.to_string() };
                writeln!(out, "{}\n{picture}\n", self.caption())?;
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
        Picture::new(self.position.towers()).peg_names(&self.peg_names).with_moved(self.last_disk())
    }
}

impl Screen for Replay {
    fn draw(&self, buffer: &mut Buffer, look: Look) {
        let message = if self.made == self.moves.len() { &self.ending } else { "" };
        hanoi_walk::picture_and_message(
            buffer,
            look,
            &self.caption(),
            &KEYS,
            &self.picture(),
            message,
        );
    }

    fn press(&mut self, key: KeyCode) {
        match (key, Direction::of_key(key)) {
            (_, Some(direction)) => _ = self.step(direction),
            (KeyCode::Char('s') | KeyCode::Home, _) => while self.step(Direction::Back) {},
            (KeyCode::Char('e') | KeyCode::End, _) => while self.step(Direction::Forward) {},
            _ => {}
        }
    }
}
