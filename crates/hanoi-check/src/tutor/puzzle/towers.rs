//! Examines a function that should move rings as lecture 2's does.
//!
//! It judges from the log of takes and places, so an `unwrap` or an ignored `Result` hides nothing.

use hanoi_towers::record::{self, Event};
use hanoi_towers::{RuleError, Tower};
use hanoi_trace::probe;

use super::moves::{SMALL, TALL, note_move};
use super::rules::{RawMove, Rules, illegal_move, with_picture};
use crate::tutor::exam::Exam;
use crate::tutor::panic::{self, Panic};
use crate::{Mistake, Report};

/// A function with the signature of lecture 2's.
type Solver<'a> = &'a dyn Fn(u32, &mut Tower, &mut Tower, &mut Tower) -> Result<(), RuleError>;

/// What a call did.
struct Run {
    outcome: Result<Result<(), RuleError>, Panic>,
    log: Vec<Event>,
    towers: Vec<Tower>,
}

impl Exam {
    /// Checks that `solver(n, src, spr, dst)` moves the top `n` rings as lecture 2 does, for
    /// `n >= 1`, and leaves any larger rings alone.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails.
    pub fn check_towers(&mut self, name: &str, solver: Solver<'_>) -> Result<(), Report> {
        let alone = (1..=TALL).map(|n| (n, &[][..]));
        let on_larger_rings = (1..=SMALL).map(|n| (n, &[1, 2, 3][..]));
        for (n, larger) in alone.chain(on_larger_rings) {
            let start = [&vec![1; n as usize], larger].concat();
            let mut rules = Rules::position(&start, 3).fewest((1 << n) - 1);
            rules.moving = n as usize;
            let start = rules.referee().towers;
            let shown = format!("{name}({n}, src, spr, dst)");
            let held =
                format!("The towers start as {:?}, {:?} and {:?}.", start[0], start[1], start[2]);
            self.on_towers(&rules);
            let run = || Run::new(solver, n, start);
            self.check(n, shown, run, |run| run.judge(&rules)).map_err(|report| match larger {
                [] => report,
                _ => report
                    .because(
                        Mistake::TowerState,
                        "it works on a whole tower, but not above larger rings",
                    )
                    .fact(held)
                    .ask("Which says how many rings to move: `n`, or what lies on the towers?"),
            })?;
        }
        Ok(())
    }
}

impl Run {
    fn new(solver: Solver<'_>, n: u32, mut towers: Vec<Tower>) -> Run {
        record::start(&towers);
        // Each event gets a note, so that its place in the log is its place among the notes.
        record::listen(|log| match *log {
            [.., Event::Take { tower: Some(from), .. }, Event::Place { tower: Some(to), .. }] => {
                note_move(peg(from), peg(to));
            }
            _ => probe::note(String::new),
        });
        for (index, tower) in towers.iter().enumerate() {
            probe::label(tower, peg(index).to_string());
        }
        let [src, spr, dst] = &mut towers[..] else { unreachable!("there are three pegs") };
        let outcome = panic::catch(|| solver(n, src, spr, dst));
        Run { outcome, log: record::stop(), towers }
    }

    /// Reports the first thing that went wrong.
    fn judge(&self, rules: &Rules) -> Result<(), Report> {
        let mut moves: Vec<RawMove> = Vec::new();
        let mut referee = rules.referee();
        let mut hand: Option<(usize, u32)> = None;
        for (index, &event) in self.log.iter().enumerate() {
            let towers = &referee.towers;
            match (event, hand) {
                (Event::Take { tower: None, .. } | Event::Place { tower: None, .. }, _) => {
                    return Err(at(index, shortcut("your code uses a fourth tower")));
                }
                (Event::Take { .. }, Some((_, held))) => {
                    let headline = format!("ring {held} is still in hand when the next is taken");
                    let report = Report::new(Mistake::TwoRingsInHand, headline)
                        .ask("One ring moves at a time. What runs between a take and its place?");
                    return Err(at(index - 1, with_picture(report, towers, Some(held))));
                }
                (Event::Take { tower: Some(from), size }, None) if size != towers[from].top() => {
                    return Err(shortcut("rings changed towers without a take and a place"));
                }
                (Event::Take { tower: Some(from), size: None }, None) => {
                    let rule = format!("peg {} has no disk to take", peg(from));
                    return Err(illegal_move(
                        moves.len() + 1,
                        &format!("from peg {}", peg(from)),
                        &rule,
                        towers,
                        None,
                    ));
                }
                (Event::Take { tower: Some(from), size: Some(size) }, None) => {
                    hand = Some((from, size));
                }
                (Event::Place { tower: Some(to), size }, Some((from, held))) if size == held => {
                    hand = None;
                    moves.push((peg(from), peg(to)));
                    rules.play(&mut referee, (peg(from), peg(to)));
                    if referee.foul.is_some() {
                        return rules.judge(&moves);
                    }
                }
                (Event::Place { size, .. }, _) => {
                    return Err(at(
                        index,
                        shortcut(&format!("a ring {size} is placed that was never taken")),
                    ));
                }
            }
        }

        let result = self.outcome.as_ref().map_err(Panic::clone)?;
        if let Some((_, held)) = hand {
            let headline = format!("ring {held} is taken, but never placed");
            return Err(at(
                self.log.len() - 1,
                Report::new(Mistake::TowerState, headline)
                    .ask("`take_ring` hands you the ring. Where does your code put it?"),
            ));
        }
        if self.towers != referee.towers {
            return Err(shortcut("rings changed towers without a take and a place"));
        }
        rules.judge(&moves)?;
        result.as_ref().copied().map_err(|error| {
            Report::new(Mistake::WrongValue, "the moves are right, but the result is an error")
                .fact(format!("It says: {error}."))
                .ask("What should the function return when all has gone well?")
        })
    }
}

/// Marks a report as being about this event of the log.
fn at(event: usize, mut report: Report) -> Report {
    report.0.clues.note = Some(event);
    report
}

fn peg(tower: usize) -> u8 {
    tower as u8 + 1
}

fn shortcut(headline: &str) -> Report {
    Report::new(Mistake::Shortcut, headline).ask(
        "A move is one `take_ring` and one `place_ring`, on the three towers that you were given. \
         How can moves like that shift a whole tower?",
    )
}
