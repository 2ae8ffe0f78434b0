//! The puzzle and its variations, as a referee for lists of moves.

use hanoi_towers::Tower;
use hanoi_viz::Picture;

use super::search;
use crate::diagnosis::referee::Referee;
use crate::diagnosis::verdict::Verdict;
use crate::{Mistake, Report};

/// More disks than this would make the picture too tall for a report.
const TALLEST_PICTURE: usize = 6;

/// No exercise needs this many moves, and judging millions would look like an endless loop.
const MAX_MOVES: usize = 100_000;

/// A move as a program gave it. The pegs are numbers, and need not exist.
pub(super) type RawMove = (u8, u8);

const TOO_LONG: &str = "Does a disk move twice in a row, or go somewhere only to come back?";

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
    goal: u8,
    pub(super) pegs: u8,
    allows: fn(u8, u8) -> bool,
    extra_rule: &'static str,
    fewest: Option<usize>,
    /// How many of the disks have to reach the goal. Any larger ones only lie under them.
    pub(crate) moving: usize,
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
        let moving = start.len();
        Rules { start: start.to_vec(), goal, pegs, allows, extra_rule: "", fewest: None, moving }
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
    /// A report of [`Mistake::IllegalMove`], [`Mistake::Unsolved`], [`Mistake::WrongGoal`] or
    /// [`Mistake::TooLong`].
    ///
    /// # Panics
    ///
    /// If the puzzle itself names a peg 0.
    pub fn judge(&self, moves: &[(u8, u8)]) -> Result<(), Report> {
        let referee = self.play_all(&moves[..moves.len().min(MAX_MOVES)]);
        if moves.len() > MAX_MOVES && referee.foul.is_none() {
            let headline = format!("it makes {} moves", moves.len());
            return Err(Report::new(Mistake::TooLong, headline).ask(TOO_LONG));
        }
        self.judge_played(&referee)
    }

    /// Judges the moves that `referee` has been shown.
    pub(super) fn judge_played(&self, referee: &Referee) -> Result<(), Report> {
        let goal = self.goal;
        let fewest =
            || self.fewest.or_else(|| self.search()).map_or(referee.moves, |moves| moves as u64);
        let verdict = referee.verdict(self.moving as u32, usize::from(goal) - 1, fewest);
        let Some(report) = verdict.report() else { return Ok(()) };
        let is_whole = |tower: &Tower| tower.sizes().len() == self.start.len();
        let end = referee.towers.iter().position(is_whole).map(|index| index as u8 + 1);
        let report = match (&verdict, end) {
            (Verdict::Longer { .. }, _) => return Err(report.ask(TOO_LONG)),
            (Verdict::Illegal(_), _) => {
                report.ask("Follow the moves by hand. Which is the first that you would not make?")
            }
            (_, Some(peg)) if !self.start.contains(&peg) => {
                let headline = format!("the tower ends on peg {peg}, and not on peg {goal}");
                Report::new(Mistake::WrongGoal, headline)
                    .ask("Which peg is the goal of this call? Where does your code send the disks?")
            }
            _ => report.ask(
                "Which is the largest disk that is not home? Which step should bring it there?",
            ),
        };
        Err(with_picture(report, &referee.towers, verdict.foul().and_then(|foul| foul.disk)))
    }

    fn search(&self) -> Option<usize> {
        Some(search::shortest(&self.start, self.goal, self.pegs, self.allows)?.len())
    }

    /// Returns the shortest solution of a small puzzle on three pegs. On four, there are several.
    pub(crate) fn only_solution(&self) -> Option<Vec<RawMove>> {
        let start =
            self.start.get(..self.moving).filter(|start| start.len() <= 8 && self.pegs == 3)?;
        search::shortest(start, self.goal, self.pegs, self.allows)
    }

    pub(crate) fn referee(&self) -> Referee {
        let start: Vec<usize> = self.start.iter().map(|&peg| usize::from(peg) - 1).collect();
        let names: Vec<String> = (1..=self.pegs).map(|peg| peg.to_string()).collect();
        Referee::new(&start, &names)
    }

    pub(super) fn play_all(&self, moves: &[RawMove]) -> Referee {
        let mut referee = self.referee();
        moves.iter().for_each(|&step| self.play(&mut referee, step));
        referee
    }

    /// Shows the referee a move, and objects to it if these rules forbid it.
    pub(super) fn play(&self, referee: &mut Referee, (from, to): RawMove) {
        let source = usize::from(from).wrapping_sub(1);
        if let Some(peg) = [from, to].into_iter().find(|peg| !(1..=self.pegs).contains(peg)) {
            referee.object(source, format!("{from} --> {to}"), format!("there is no peg {peg}"));
        } else if from != to && !(self.allows)(from, to) {
            referee.object(source, format!("{from} --> {to}"), self.extra_rule.to_string());
        } else {
            referee.play(source, usize::from(to) - 1);
        }
    }
}

/// Adds a picture of the towers, or lists their disks if a picture would be too tall.
pub(super) fn with_picture(report: Report, towers: &[Tower], disk: Option<u32>) -> Report {
    let disks: usize = towers.iter().map(|tower| tower.sizes().len()).sum();
    if disks > TALLEST_PICTURE {
        return report.fact(format!("The pegs then hold {towers:?}, bottom first."));
    }
    report.figure(Picture::new(towers).with_moved(disk))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn from_no_disks_to_six(rules: impl Fn(u32) -> Rules) -> Vec<usize> {
        (0..=6).map(|disks| rules(disks).search().unwrap()).collect()
    }

    #[test]
    fn search_finds_the_published_figures() {
        let adjacent = |n: u32| Rules::tower(n, 1, 3).only("", |a, b| a.abs_diff(b) == 1);
        let clockwise = |n: u32, to: u8| Rules::tower(n, 1, to).only("", |a, b| b == a % 3 + 1);
        let four_pegs = |n: u32| Rules::tower(n, 1, 2).with_four_pegs();

        // OEIS A000225, A024023, A005665, A005666 and A007664.
        assert_eq!(from_no_disks_to_six(|n| Rules::tower(n, 1, 3)), [0, 1, 3, 7, 15, 31, 63]);
        assert_eq!(from_no_disks_to_six(adjacent), [0, 2, 8, 26, 80, 242, 728]);
        assert_eq!(from_no_disks_to_six(|n| clockwise(n, 2)), [0, 1, 5, 15, 43, 119, 327]);
        assert_eq!(from_no_disks_to_six(|n| clockwise(n, 3)), [0, 2, 7, 21, 59, 163, 447]);
        assert_eq!(from_no_disks_to_six(four_pegs), [0, 1, 3, 5, 9, 13, 17]);
    }

    #[test]
    fn distances_from_all_positions_of_four_disks_sum_to_oeis_a060589() {
        let position = |code: u8| [1, 3, 9, 27].map(|place| code / place % 3 + 1);
        let distance = |code: u8| Rules::position(&position(code), 3).search().unwrap();
        assert_eq!((0..81).map(distance).sum::<usize>(), 810);
    }
}
