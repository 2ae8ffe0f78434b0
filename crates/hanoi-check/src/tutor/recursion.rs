//! Examines a function that should make the lecture's moves, and finds its wrong place.

use super::panic::{self, Panic};
use super::{Exam, PEG_ORDERS, Rules};
use crate::template::{self, Ending, Family, Observation, Pegs, RawMove, Signature};
use crate::{Mistake, Report};

/// Up to this size every order of the pegs is tried. With three disks, some mistakes still hide.
pub(super) const SMALL: u32 = 5;

/// One tower that is too tall for a table of answers.
pub(super) const TALL: u32 = 10;

/// The moves that a call made, and how it ended. `None` if they can't be made out.
pub(super) type Seen = Option<(Vec<RawMove>, Ending)>;

pub(super) fn returned(moves: Vec<RawMove>) -> Seen {
    Some((moves, Ending::Returned))
}

/// Returns the inputs to try, smallest first.
pub(super) fn inputs() -> impl Iterator<Item = (u32, Pegs)> {
    let small = (1..=SMALL).flat_map(|n| PEG_ORDERS.map(|pegs| (n, pegs)));
    small.chain((SMALL + 1..=TALL).zip(PEG_ORDERS))
}

impl Exam {
    /// Checks that `solver(n, fr, to, h)` gives the moves of lecture 1, for `n >= 1`.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails, which names the wrong place if it can.
    pub fn check_moves(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> Vec<(u8, u8)>,
    ) -> Result<(), Report> {
        let probe = |n: u32, [fr, to, h]: Pegs| returned(solver(n, fr, to, h));
        for (n, pegs @ [fr, to, h]) in inputs() {
            let moves = self.call(format!("{name}({n}, {fr}, {to}, {h})"), || solver(n, fr, to, h));
            if let Err(facts) = judge(n, pegs, &moves) {
                let failure = observe(n, pegs, moves.map(returned));
                return Err(self.diagnose(facts, failure, Signature::Lecture1, &probe));
            }
        }
        Ok(())
    }

    /// Calls the student's code some more, through `probe`, and adds the cause to the `facts`.
    pub(super) fn diagnose(
        &self,
        facts: Report,
        failure: Option<Observation>,
        signature: Signature,
        probe: &dyn Fn(u32, Pegs) -> Seen,
    ) -> Report {
        self.hand_in(&facts);
        // A tower has no number, so a function on towers does the same for every order of them.
        let family =
            if signature == Signature::Lecture2 { Family::Towers } else { Family::Numbers };
        let probes = inputs()
            .filter(|&(n, pegs)| n <= SMALL && (family == Family::Numbers || pegs == PEG_ORDERS[0]))
            .map(|(n, pegs)| observe(n, pegs, panic::catch(|| probe(n, pegs))));
        let observed: Option<Vec<Observation>> = [failure].into_iter().chain(probes).collect();
        let Some(observed) = observed else { return facts };

        let found = template::explanations(&observed, family);
        let explained = template::explain(facts.clone(), &found, signature);
        // Many faults make `n` skip the base case. Unless one stands out, that is the lesson.
        let is_endless = facts.mistake() == Mistake::EndlessRecursion;
        if is_endless && explained.mistakes().len() > 1 { facts } else { explained }
    }
}

/// Returns the plain facts about a call that should have made the lecture's moves.
pub(super) fn judge(n: u32, pegs: Pegs, moves: &Result<Vec<RawMove>, Panic>) -> Result<(), Report> {
    let moves = moves.as_ref().map_err(Panic::clone)?;
    Rules::tower(n, pegs[0], pegs[1]).fewest((1 << n) - 1).judge(moves)
}

/// Returns `None` for what no filling of the template does: another panic, or no readable moves.
pub(super) fn observe(disks: u32, pegs: Pegs, outcome: Result<Seen, Panic>) -> Option<Observation> {
    let (moves, ending) = match outcome {
        Ok(seen) => seen?,
        Err(panic) => panic.is_underflow().then_some((Vec::new(), Ending::Endless))?,
    };
    Some(Observation { disks, pegs, moves, ending })
}
