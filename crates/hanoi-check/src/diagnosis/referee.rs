//! Plays moves on any number of pegs, up to the first that breaks a rule, and judges the outcome.

use hanoi_towers::{Ring, Tower, move_ring};

use super::verdict::{Foul, Verdict};

/// Pegs are given by their index, from 0.
pub(crate) struct Referee {
    /// As they stand after the last legal move.
    pub towers: Vec<Tower>,
    /// How many moves it has been shown, legal or not.
    pub moves: u64,
    pub foul: Option<Foul>,
    names: Vec<String>,
}

impl Referee {
    /// Disk 1 starts on `start[0]`, disk 2 on `start[1]`, and so on. Each peg has a name.
    pub fn new(start: &[usize], names: &[String]) -> Referee {
        let mut towers: Vec<Tower> = names.iter().map(|_| Tower::new()).collect();
        for (index, &peg) in start.iter().enumerate().rev() {
            let placed = towers[peg].place_ring(Ring::new(index as u32 + 1));
            placed.expect("the largest rings are placed first");
        }
        Referee { towers, moves: 0, foul: None, names: names.to_vec() }
    }

    /// Makes a move. After a foul, moves are only counted.
    #[inline]
    pub fn play(&mut self, from: usize, to: usize) {
        if self.foul.is_some() {
            self.moves += 1;
            return;
        }
        match move_ring(&mut self.towers, &self.names, from, to) {
            Ok(_) => self.moves += 1,
            Err(rule) => self.object(from, self.step(from, to), rule.to_string()),
        }
    }

    /// Returns a move in words.
    pub fn step(&self, from: usize, to: usize) -> String {
        format!("{} --> {}", self.names[from], self.names[to])
    }

    /// Counts a `step` from peg `from` as a foul against `rule`, which only the caller knows.
    pub fn object(&mut self, from: usize, step: String, rule: String) {
        self.moves += 1;
        let disk = self.towers.get(from).and_then(Tower::top);
        self.foul.get_or_insert(Foul { number: self.moves, line: None, step, rule, disk });
    }

    /// Judges the moves so far, if the smallest `disks` disks should end on peg `goal`.
    ///
    /// `fewest` is asked only about a solved puzzle.
    pub fn verdict(&self, disks: u32, goal: usize, fewest: impl FnOnce() -> u64) -> Verdict {
        if let Some(foul) = &self.foul {
            return Verdict::Illegal(foul.clone());
        }
        let moves = self.moves;
        let home = self.towers[goal].sizes();
        if !(1..=disks).all(|disk| home.contains(&disk)) {
            return Verdict::Unsolved { moves, goal: self.names[goal].clone(), left: None };
        }
        let fewest = fewest();
        if moves > fewest { Verdict::Longer { moves, fewest } } else { Verdict::Shortest }
    }
}
