//! Examines a function that should move rings as lecture 2's does.
//!
//! It judges from the log of takes and places, so an `unwrap` or an ignored `Result` hides nothing.

use hanoi_towers::record::{self, Event};
use hanoi_towers::{Ring, RuleError, Tower};

use super::panic::{self, Panic};
use super::recursion::{SMALL, Seen, TALL, returned};
use super::rules::{illegal_move, with_picture};
use super::{Exam, PEG_ORDERS, Rules};
use crate::template::{Ending, Observation, Pegs, RawMove, Signature};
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
    /// A report for the smallest input that fails, which names the wrong place if it can.
    pub fn check_towers(&mut self, name: &str, solver: Solver<'_>) -> Result<(), Report> {
        let alone = (1..=TALL).map(|n| (n, &[][..]));
        let on_larger_rings = (1..=SMALL).map(|n| (n, &[1, 2, 3][..]));
        for (n, larger) in alone.chain(on_larger_rings) {
            let start = [&vec![1; n as usize], larger].concat();
            let mut rules = Rules::position(&start, 3).fewest((1 << n) - 1);
            rules.moving = n as usize;
            let start = rules.towers();
            let shown = format!(
                "{name}({n}, src, spr, dst) on pegs 1, 2 and 3, which hold {:?}, {:?} and {:?}",
                start[0], start[1], start[2]
            );
            let run = self.call(shown, || Run::new(solver, n, start))?;
            let mut moves = Vec::new();
            let Err(facts) = run.judge(&rules, &mut moves) else { continue };

            let ending = match facts.mistake() {
                _ if !larger.is_empty() => return Err(disturbed_by_larger_rings(facts)),
                Mistake::EndlessRecursion => Ending::Endless,
                Mistake::IllegalMove => Ending::CutShort,
                Mistake::Unsolved | Mistake::TooLong => Ending::Returned,
                _ => return Err(facts),
            };
            let failure = Observation { disks: n, pegs: PEG_ORDERS[0], moves, ending };
            let probe = |n: u32, _: Pegs| moves_without_rules(solver, n);
            return Err(self.diagnose(facts, Some(failure), Signature::Lecture2, &probe));
        }
        Ok(())
    }
}

/// Returns all the moves that the function would make if no move were ever refused.
///
/// A refusal ends a run, and the few moves before it fit several mistakes. But a ring may lie on
/// one of its own size, so on tall towers of equal rings, even a wrong program runs to its end.
fn moves_without_rules(solver: Solver<'_>, n: u32) -> Seen {
    let mut towers = [Tower::new(), Tower::new(), Tower::new()];
    for tower in &mut towers {
        (0..4 << SMALL).try_for_each(|_| tower.place_ring(Ring::new(1))).ok()?;
    }
    record::start(&towers);
    let [src, spr, dst] = &mut towers;
    let outcome = solver(n, src, spr, dst);
    let whole_move = |pair: &[Event]| match *pair {
        [Event::Take { tower: from, .. }, Event::Place { tower: to, .. }] => {
            Some((peg(from?), peg(to?)))
        }
        _ => None,
    };
    let log = record::stop();
    let moves = log.chunks(2).map(whole_move);
    match outcome {
        Ok(()) => returned(moves.collect::<Option<Vec<RawMove>>>()?),
        // It went on until a tower was empty. The start of that shows the pattern.
        Err(_) => Some((moves.take(32).collect::<Option<Vec<RawMove>>>()?, Ending::CutShort)),
    }
}

fn disturbed_by_larger_rings(facts: Report) -> Report {
    facts
        .because(Mistake::TowerState, "it works on a whole tower, but not above larger rings")
        .ask("Which says how many rings to move: `n`, or what lies on the towers?")
}

impl Run {
    fn new(solver: Solver<'_>, n: u32, mut towers: Vec<Tower>) -> Run {
        record::start(&towers);
        let [src, spr, dst] = &mut towers[..] else { unreachable!("there are three pegs") };
        let outcome = panic::catch(|| solver(n, src, spr, dst));
        Run { outcome, log: record::stop(), towers }
    }

    /// Returns the plain facts about the first thing that went wrong, and collects the `moves`
    /// that were made up to then.
    fn judge(&self, rules: &Rules, moves: &mut Vec<RawMove>) -> Result<(), Report> {
        let mut towers = rules.towers();
        let mut hand: Option<(usize, u32)> = None;
        for &event in &self.log {
            match (event, hand) {
                (Event::Take { tower: None, .. } | Event::Place { tower: None, .. }, _) => {
                    return Err(shortcut("your code uses a fourth tower"));
                }
                (Event::Take { .. }, Some((_, held))) => {
                    let headline = format!("ring {held} is still in hand when the next is taken");
                    let report = Report::new(Mistake::TwoRingsInHand, headline)
                        .ask("One ring moves at a time. What runs between a take and its place?");
                    return Err(with_picture(report, &towers, Some(held)));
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
                        &towers,
                        None,
                    ));
                }
                (Event::Take { tower: Some(from), size: Some(size) }, None) => {
                    hand = Some((from, size));
                }
                (Event::Place { tower: Some(to), size }, Some((from, held))) if size == held => {
                    hand = None;
                    moves.push((peg(from), peg(to)));
                    if rules.make(&mut towers, (peg(from), peg(to))).is_err() {
                        return rules.judge(moves);
                    }
                }
                (Event::Place { size, .. }, _) => {
                    return Err(shortcut(&format!("a ring {size} is placed that was never taken")));
                }
            }
        }

        let result = self.outcome.as_ref().map_err(Panic::clone)?;
        if let Some((_, held)) = hand {
            let headline = format!("ring {held} is taken, but never placed");
            return Err(Report::new(Mistake::TowerState, headline)
                .ask("`take_ring` hands you the ring. Where does your code put it?"));
        }
        if self.towers != towers {
            return Err(shortcut("rings changed towers without a take and a place"));
        }
        rules.judge(moves)?;
        result.as_ref().copied().map_err(|error| {
            Report::new(Mistake::WrongValue, "the moves are right, but the result is an error")
                .fact(format!("It says: {error}."))
                .ask("What should the function return when all has gone well?")
        })
    }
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
