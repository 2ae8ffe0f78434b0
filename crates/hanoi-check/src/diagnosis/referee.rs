//! Plays moves on any number of pegs, up to the first that breaks a rule, and judges the outcome.

use hanoi_towers::{Refused, Ring, Tower, move_ring};

/// What a list of moves amounts to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Shortest,
    Longer { fewest: u64 },
    Unsolved,
    Illegal(Foul),
}

/// The first illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foul {
    pub number: u64,
    /// The disk that would have moved.
    pub disk: Option<u32>,
    /// The rule, in words.
    pub rule: String,
}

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
        match move_ring(&mut self.towers, from, to) {
            Ok(_) => self.moves += 1,
            Err(refused) => self.object(from, self.rule(refused, from)),
        }
    }

    /// Counts a move from peg `from` as a foul against `rule`, which only the caller knows.
    pub fn object(&mut self, from: usize, rule: String) {
        self.moves += 1;
        let disk = self.towers.get(from).and_then(Tower::top);
        self.foul.get_or_insert(Foul { number: self.moves, disk, rule });
    }

    /// Judges the moves so far, if the smallest `disks` disks should end on peg `goal`.
    ///
    /// `fewest` is asked only about a solved puzzle.
    pub fn verdict(&self, disks: u32, goal: usize, fewest: impl FnOnce() -> u64) -> Verdict {
        if let Some(foul) = &self.foul {
            return Verdict::Illegal(foul.clone());
        }
        let home = self.towers[goal].sizes();
        if !(1..=disks).all(|disk| home.contains(&disk)) {
            return Verdict::Unsolved;
        }
        let fewest = fewest();
        if self.moves > fewest { Verdict::Longer { fewest } } else { Verdict::Shortest }
    }

    fn rule(&self, refused: Refused, from: usize) -> String {
        match refused {
            Refused::SamePeg => "a disk must go to another peg".to_string(),
            Refused::EmptyPeg => format!("peg {} has no disk to take", self.names[from]),
            Refused::LargerOnSmaller { disk, top } => {
                format!("disk {disk} may not lie on the smaller disk {top}")
            }
        }
    }
}
