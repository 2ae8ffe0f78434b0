//! The puzzle and its variations, as a referee for lists of moves.

use hanoi_towers::{Ring, Tower};
use hanoi_viz::Picture;

use super::search;
use crate::report::Evidence;
use crate::template::RawMove;
use crate::{Mistake, Report};

/// More disks than this would make the picture too tall for a report.
const TALLEST_PICTURE: usize = 6;

/// Nobody steps through more moves than this.
const MAX_EVIDENCE: usize = 10_000;

/// A puzzle: where the disks start, where they must end, and which moves are allowed.
///
/// ```
/// use hanoi_check::tutor::Rules;
///
/// let neighbours = Rules::tower(1, 1, 3).only("move to the next peg", |a, b| a.abs_diff(b) == 1);
/// assert!(neighbours.judge(&[(1, 2), (2, 3)]).is_ok());
/// assert!(neighbours.judge(&[(1, 3)]).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    /// The peg of each disk, starting with disk 1.
    pub(super) start: Vec<u8>,
    pub(super) goal: u8,
    pub(super) pegs: u8,
    pub(super) allows: fn(u8, u8) -> bool,
    extra_rule: &'static str,
    fewest: Option<usize>,
    /// How many of the disks have to reach the goal. Any larger ones only lie under them.
    pub(super) moving: usize,
}

impl Rules {
    /// The usual puzzle: `disks` disks go from peg `from` to peg `to`.
    pub fn tower(disks: u32, from: u8, to: u8) -> Rules {
        Rules::position(&vec![from; disks as usize], to)
    }

    /// Disk 1 starts on `start[0]`, disk 2 on `start[1]` and so on. They all go to peg `goal`.
    ///
    /// There are three pegs, or as many as the highest number given.
    pub fn position(start: &[u8], goal: u8) -> Rules {
        let pegs = start.iter().fold(goal.max(3), |most, &peg| most.max(peg));
        let allows = |_, _| true;
        let (moving, start) = (start.len(), start.to_vec());
        Rules { start, goal, pegs, allows, extra_rule: "", fewest: None, moving }
    }

    /// Adds a fourth peg.
    #[must_use]
    pub fn with_four_pegs(self) -> Rules {
        Rules { pegs: self.pegs.max(4), ..self }
    }

    /// Allows only the moves that `allows(from, to)` accepts. `rule` says so in words.
    #[must_use]
    pub fn only(self, rule: &'static str, allows: fn(u8, u8) -> bool) -> Rules {
        Rules { allows, extra_rule: rule, ..self }
    }

    /// Gives the length of the shortest solution. Without it a breadth-first search finds it,
    /// which is quick up to about eight disks.
    #[must_use]
    pub fn fewest(self, moves: usize) -> Rules {
        Rules { fewest: Some(moves), ..self }
    }

    /// Accepts any shortest solution, as `(from, to)` pairs.
    ///
    /// # Errors
    ///
    /// A report of [`Mistake::IllegalMove`], [`Mistake::Unsolved`] or [`Mistake::TooLong`].
    ///
    /// # Panics
    ///
    /// If the puzzle itself names a peg 0.
    pub fn judge(&self, moves: &[(u8, u8)]) -> Result<(), Report> {
        self.find_fault(moves).map_err(|report| report.with_evidence(self.evidence(moves)))
    }

    /// Returns `None` unless there are moves to see, and `hanoi-check` would judge them the same.
    fn evidence(&self, moves: &[RawMove]) -> Option<Evidence> {
        let from = *self.start.first()?;
        let is_one_tower = from != self.goal && self.start.iter().all(|&peg| peg == from);
        let is_usual = is_one_tower && self.pegs == 3 && self.extra_rule.is_empty();
        let on_pegs = |&&(from, to): &&RawMove| [from, to].iter().all(|peg| (1..=3).contains(peg));
        let moves: Vec<RawMove> =
            moves.iter().take_while(on_pegs).take(MAX_EVIDENCE).copied().collect();
        let (disks, to) = (self.start.len(), self.goal);
        (is_usual && !moves.is_empty()).then_some(Evidence { disks, from, to, moves })
    }

    fn find_fault(&self, moves: &[RawMove]) -> Result<(), Report> {
        let mut towers = self.towers();
        for (number, &(from, to)) in (1..).zip(moves) {
            if let Err(rule) = self.make(&mut towers, (from, to)) {
                let source = towers.get(usize::from(from).wrapping_sub(1));
                let disk = source.and_then(Tower::top);
                return Err(illegal_move(
                    number,
                    &format!("{from} --> {to}"),
                    &rule,
                    &towers,
                    disk,
                ));
            }
        }

        let (goal, count) = (self.goal, moves.len());
        let home = towers[usize::from(goal) - 1].sizes();
        if !(1..=self.moving as u32).all(|disk| home.contains(&disk)) {
            let headline = match count {
                0 => format!("no move is made, so the disks are not all on peg {goal}"),
                _ => format!("after move {count}, the last, the disks are not all on peg {goal}"),
            };
            let report = Report::new(Mistake::Unsolved, headline).ask(
                "Which is the largest disk that is not home? Which step should bring it there?",
            );
            return Err(with_picture(report, &towers, None));
        }
        match self.fewest.or_else(|| search::fewest_moves(self)) {
            Some(fewest) if count > fewest => {
                let headline =
                    format!("the puzzle is solved, but in {count} moves and not {fewest}");
                Err(Report::new(Mistake::TooLong, headline)
                    .ask("Does a disk move twice in a row, or go somewhere only to come back?"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn towers(&self) -> Vec<Tower> {
        let mut towers: Vec<Tower> = (0..self.pegs).map(|_| Tower::new()).collect();
        for (size, &peg) in (1..self.start.len() as u32 + 1).zip(&self.start).rev() {
            let placed = towers[usize::from(peg) - 1].place_ring(Ring::new(size));
            placed.expect("the largest rings are placed first");
        }
        towers
    }

    /// Makes a move, or changes nothing and returns the rule that it breaks.
    pub(super) fn make(&self, towers: &mut [Tower], (from, to): RawMove) -> Result<(), String> {
        if let Some(peg) = [from, to].into_iter().find(|peg| !(1..=self.pegs).contains(peg)) {
            return Err(format!("there is no peg {peg}"));
        }
        if from == to {
            return Err("a disk must go to another peg".to_string());
        }
        if !(self.allows)(from, to) {
            return Err(self.extra_rule.to_string());
        }
        let [source, target] = [from, to].map(|peg| usize::from(peg) - 1);
        let disk = towers[source].top().ok_or_else(|| format!("peg {from} has no disk to take"))?;
        // The target is offered a twin first, so that a refusal leaves the disk where it was.
        let refusal = |error: hanoi_towers::RuleError| error.to_string().replace("ring", "disk");
        towers[target].place_ring(Ring::new(disk)).map_err(refusal)?;
        towers[source].take_ring().map(drop).map_err(refusal)
    }
}

/// Reports a move that breaks `rule`, with the towers as they stand before it.
pub(super) fn illegal_move(
    number: usize,
    step: &str,
    rule: &str,
    towers: &[Tower],
    disk: Option<u32>,
) -> Report {
    let report =
        Report::new(Mistake::IllegalMove, format!("move {number}, {step}, breaks a rule: {rule}"))
            .ask("Which part of your code makes that move? What should have happened before it?");
    with_picture(report, towers, disk)
}

/// Adds a picture of the towers, or lists their disks if a picture would be too tall.
pub(super) fn with_picture(report: Report, towers: &[Tower], disk: Option<u32>) -> Report {
    let disks: usize = towers.iter().map(|tower| tower.sizes().len()).sum();
    if disks > TALLEST_PICTURE {
        return report.fact(format!("The pegs then hold {towers:?}, bottom first."));
    }
    let picture = Picture::new(towers);
    report.figure(match disk {
        Some(disk) => picture.highlight(disk..=disk),
        None => picture,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_can_be_stepped_through_only_for_the_usual_puzzle() {
        let kept = |rules: Rules, moves: &[RawMove]| rules.evidence(moves).map(|it| it.moves.len());
        let moves = [(1, 2), (1, 2), (1, 4)];
        assert_eq!(kept(Rules::tower(2, 1, 3), &moves), Some(2));
        assert_eq!(kept(Rules::tower(2, 1, 3), &[]), None);
        for unusual in [
            Rules::tower(2, 3, 3),
            Rules::position(&[1, 2], 3),
            Rules::tower(2, 1, 3).with_four_pegs(),
            Rules::tower(2, 1, 3).only("never back", |from, to| from < to),
        ] {
            assert_eq!(kept(unusual, &moves), None);
        }
    }
}
