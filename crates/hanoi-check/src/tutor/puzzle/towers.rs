//! Examines a function that should move rings as lecture 2's does.
//!
//! It judges from the log of takes and places, so an `unwrap` or an ignored `Result` hides nothing.

use std::sync::mpsc;

use hanoi_towers::support::observer::{Event, observe};
use hanoi_towers::{MoveError, RuleError, Tower};
use hanoi_trace::probe;

use super::note::Note;
use super::rules::{Rules, with_picture};
use crate::diagnosis::report::Panic;
use crate::tutor::panic;
use crate::{Mistake, Report};

/// The log ends here, so that an endless loop does not fill the memory with it.
const MAX_EVENTS: usize = 100_000;

/// A function with the signature of lecture 2's.
pub(crate) type Solver<'a> =
    &'a dyn Fn(u32, &mut Tower, &mut Tower, &mut Tower) -> Result<(), RuleError>;

/// What a call did.
pub(crate) struct TowerCall {
    outcome: Result<Result<(), RuleError>, Panic>,
    log: Vec<Event>,
    towers: Vec<Tower>,
}

impl TowerCall {
    pub fn new(solver: Solver<'_>, n: u32, mut towers: Vec<Tower>) -> TowerCall {
        let [src, spr, dst] = &mut towers[..] else { unreachable!("there are three pegs") };
        let (sender, log) = mpsc::channel();
        let mut count = 0;
        let mut in_hand = Vec::new();
        let _observing = observe([&*src, spr, dst], move |event| {
            count += 1;
            if count <= MAX_EVENTS {
                let _ = sender.send(event);
                note(&mut in_hand, event).write();
            }
        });
        for (index, tower) in [&*src, spr, dst].into_iter().enumerate() {
            probe::label(tower, &peg(index).to_string());
        }
        let outcome = panic::catch(|| solver(n, src, spr, dst));
        TowerCall { outcome, log: log.try_iter().collect(), towers }
    }

    /// Returns each take with the place that follows it.
    pub fn moves(&self) -> Vec<(u8, u8)> {
        let mut in_hand = Vec::new();
        self.log.iter().filter_map(|&event| note(&mut in_hand, event).pegs()).collect()
    }

    /// Reports the first thing that went wrong.
    pub fn judge(&self, rules: &Rules) -> Result<(), Report> {
        let mut referee = rules.referee();
        let mut hand: Option<(usize, u32)> = None;
        for (index, &event) in self.log.iter().enumerate() {
            let towers = &referee.towers;
            match (event, hand) {
                (Event::Take { tower: None, .. } | Event::Place { tower: None, .. }, _) => {
                    return Err(shortcut("your code uses a fourth tower").about_move(index + 1));
                }
                (Event::Take { .. }, Some((_, held))) => {
                    let headline = format!("ring {held} is still in hand when the next is taken");
                    let report = Report::new(Mistake::TwoRingsInHand, headline)
                        .ask("One ring moves at a time. What runs between a take and its place?");
                    return Err(with_picture(report, towers, Some(held)).about_move(index));
                }
                (Event::Take { tower: Some(from), size }, None) if size != towers[from].top() => {
                    return Err(shortcut("rings changed towers without a take and a place"));
                }
                (Event::Take { tower: Some(from), size: None }, None) => {
                    let rule = MoveError::EmptyPeg(peg(from).to_string()).to_string();
                    referee.object(from, format!("from peg {}", peg(from)), rule);
                }
                (Event::Take { tower: Some(from), size: Some(size) }, None) => {
                    hand = Some((from, size));
                }
                (Event::Place { tower: Some(to), size }, Some((from, held))) if size == held => {
                    hand = None;
                    rules.play(&mut referee, (peg(from), peg(to)));
                }
                (Event::Place { size, .. }, _) => {
                    return Err(shortcut(&format!("a ring {size} is placed that was never taken"))
                        .about_move(index + 1));
                }
            }
            if referee.foul.is_some() {
                return rules.judge_played(&referee);
            }
        }

        let result = self.outcome.as_ref().map_err(Panic::clone)?;
        if let Some((_, held)) = hand {
            let headline = format!("ring {held} is taken, but never placed");
            let report = Report::new(Mistake::TowerState, headline)
                .ask("`take_ring` hands you the ring. Where does your code put it?");
            return Err(report.about_move(self.log.len()));
        }
        if self.towers != referee.towers {
            return Err(shortcut("rings changed towers without a take and a place"));
        }
        rules.judge_played(&referee)?;
        result.as_ref().copied().map_err(|error| {
            Report::new(Mistake::WrongValue, "the moves are right, but the result is an error")
                .fact(format!("It says: {error}."))
                .ask("What should the function return when all has gone well?")
        })
    }
}

/// Each event gets a note, so a report is about an event as it would be about a move.
///
/// `in_hand` has each ring that has been taken and not yet placed, with the peg that it came from.
fn note(in_hand: &mut Vec<(u32, u8)>, event: Event) -> Note {
    match event {
        Event::Take { tower, size } => {
            in_hand.extend(size.zip(tower.map(peg)));
            Note::Take(tower.map(peg))
        }
        Event::Place { tower, size } => {
            let held = in_hand.iter().rposition(|&(ring, _)| ring == size);
            let from = held.map(|index| in_hand.remove(index).1);
            Note::Place { ring: size, from, to: tower.map(peg) }
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn log_stops_growing_at_its_limit() {
        let towers = vec![Tower::with_rings(16), Tower::new(), Tower::new()];
        assert_eq!(TowerCall::new(&hanoi_towers::hanoi, 16, towers).log.len(), 100_000);
    }
}
