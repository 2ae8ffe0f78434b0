//! Ready-made checks: of a value, of a recursion, and of the puzzle's moves in each of their forms.

use std::fmt::{Debug, Display};

use super::exam::Exam;
use super::puzzle::moves::{PEG_ORDERS, SMALL, TALL, inputs, lecture, lecture_call};
use super::puzzle::rules::Rules;
use super::puzzle::text::{PASSES, Wording, judge_text};
use super::puzzle::towers::{Solver, TowerCall};
use crate::diagnosis::cause;
use crate::{Mistake, Report};

impl Exam {
    /// Like [`Exam::check`], where only one answer is `right`.
    ///
    /// # Errors
    ///
    /// A report of [`Mistake::WrongValue`], or one for a panic.
    pub fn check_value<T: PartialEq + Debug>(
        &mut self,
        size: u32,
        shown: impl Display,
        code: impl FnOnce() -> T,
        right: T,
    ) -> Result<(), Report> {
        self.check(size, shown, code, |answer| {
            if answer == right { Ok(()) } else { Err(Report::wrong_value(&answer, &right)) }
        })
    }

    /// Checks that `code`, a call for no disks, returns `right`. Check the other sizes first.
    ///
    /// # Errors
    ///
    /// A report of [`Mistake::ZeroDisks`].
    pub fn check_no_disks<T: PartialEq + Debug>(
        &mut self,
        shown: impl Display,
        code: impl FnOnce() -> T,
        right: T,
    ) -> Result<(), Report> {
        self.check_value(0, shown, code, right).map_err(|report| match report.mistake() {
            Mistake::NotStarted => report,
            _ => cause::ZERO_DISKS.explain(report),
        })
    }

    /// Fails an answer with [`Mistake::NoRecursion`], unless the results of `function` come from a
    /// recursion.
    ///
    /// # Errors
    ///
    /// None here. [`examine`](super::examine) looks for the recursion once all the results are right.
    pub fn require_recursion(&mut self, function: &str) -> Result<(), Report> {
        self.demands.add(function, None);
        Ok(())
    }

    /// Like [`Exam::require_recursion`], but the results may also come from calls of `smaller`.
    pub fn require_call(&mut self, function: &str, smaller: &str) {
        self.demands.add(function, Some(smaller));
    }

    /// Makes these `checks`. In none of their cases may a function be called over `limit` times.
    ///
    /// # Errors
    ///
    /// The report of the `checks`. [`examine`](super::examine) counts the calls in a second run,
    /// once all the results are right, and there it can be a report of [`Mistake::TooSlow`].
    pub fn limit_calls(
        &mut self,
        limit: usize,
        checks: impl FnOnce(&mut Exam) -> Result<(), Report>,
    ) -> Result<(), Report> {
        self.demands.has_call_limit = true;
        let outer = self.call_limit.replace(limit);
        let outcome = checks(self);
        self.call_limit = outer;
        outcome
    }

    /// Checks that `code` returns a shortest solution under these `rules`. See [`Exam::check`].
    ///
    /// # Errors
    ///
    /// The report of [`Rules::judge`], or one for a panic.
    pub fn check_rules(
        &mut self,
        shown: impl Display,
        code: impl FnOnce() -> Vec<(u8, u8)>,
        rules: &Rules,
    ) -> Result<(), Report> {
        self.on_towers(rules);
        let is_looked_into = self.is_looked_into();
        self.check(rules.moving as u32, shown, code, |moves| {
            rules.judge(&moves).map_err(|report| {
                match is_looked_into.then(|| rules.only_solution()).flatten() {
                    Some(right) => report
                        .about_values(&moves, &right)
                        .about_move(in_common(&moves, &right) + 1),
                    None => report,
                }
            })
        })
    }

    /// Checks that `solver(n, fr, to, h)` gives the moves of lecture 1, for `n >= 1`.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails.
    pub fn check_moves(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> Vec<(u8, u8)>,
    ) -> Result<(), Report> {
        inputs().try_for_each(|(n, pegs)| self.check_moves_of(name, solver, n, pegs))
    }

    fn check_moves_of(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> Vec<(u8, u8)>,
        n: u32,
        pegs @ [fr, to, h]: [u8; 3],
    ) -> Result<(), Report> {
        let shown = format!("{name}({n}, {fr}, {to}, {h})");
        let outcome = self.check_rules(shown, || solver(n, fr, to, h), &lecture(n, pegs));
        self.or_smaller_call(outcome, |exam, call| {
            let (n, pegs) = lecture_call(call.of(name)?)?;
            Some(exam.check_moves_of(name, solver, n, pegs))
        })
    }

    /// Checks that `solver(n, fr, to, h)` returns the text of lecture 1, for `n >= 1`.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails.
    pub fn check_text(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> String,
    ) -> Result<(), Report> {
        for wording in PASSES {
            for (n, pegs) in inputs() {
                self.check_text_of(name, solver, n, pegs, wording)?;
            }
        }
        Ok(())
    }

    fn check_text_of(
        &mut self,
        name: &str,
        solver: &dyn Fn(u32, u8, u8, u8) -> String,
        n: u32,
        pegs @ [fr, to, h]: [u8; 3],
        wording: Wording,
    ) -> Result<(), Report> {
        let shown = format!("{name}({n}, {fr}, {to}, {h})");
        let judge = |text: String| judge_text(n, pegs, &text, wording);
        self.on_towers(&lecture(n, pegs));
        let outcome = self.check(n, shown, || solver(n, fr, to, h), judge);
        self.or_smaller_call(outcome, |exam, call| {
            let (n, pegs) = lecture_call(call.of(name)?)?;
            Some(exam.check_text_of(name, solver, n, pegs, wording))
        })
    }

    /// Checks that `solver(fr, to, h)` returns the text of lecture 1 for one size of tower.
    ///
    /// `shown(fr, to, h)` words the call. The smaller sizes should have been checked before.
    ///
    /// # Errors
    ///
    /// A report for the first order of the pegs that fails.
    ///
    /// # Panics
    ///
    /// Unless `disks` is from 1 to 10.
    pub fn check_one_size(
        &mut self,
        disks: u32,
        shown: &dyn Fn(u8, u8, u8) -> String,
        solver: &dyn Fn(u8, u8, u8) -> String,
    ) -> Result<(), Report> {
        assert!((1..=TALL).contains(&disks), "give 1 to {TALL} disks");
        for wording in PASSES {
            for pegs @ [fr, to, h] in PEG_ORDERS {
                let judge = |text: String| judge_text(disks, pegs, &text, wording);
                self.on_towers(&lecture(disks, pegs));
                self.check(disks, shown(fr, to, h), || solver(fr, to, h), judge)?;
            }
        }
        Ok(())
    }

    /// Checks that `solver(n, src, spr, dst)` moves the top `n` rings as lecture 2 does, for
    /// `n >= 1`, and leaves any larger rings alone.
    ///
    /// # Errors
    ///
    /// A report for the smallest input that fails.
    pub fn check_towers(&mut self, name: &str, solver: Solver<'_>) -> Result<(), Report> {
        for n in 1..=TALL {
            self.check_towers_of(name, solver, n, &[])?;
        }
        let mut random = super::seeded();
        for n in 1..=SMALL {
            let seeded: Vec<u8> = (0..SMALL).map(|_| random.u8(1..=3)).collect();
            for larger in [&[1, 2, 3][..], &[1], &[2], &[3], &seeded] {
                self.check_towers_of(name, solver, n, larger)?;
            }
        }
        Ok(())
    }

    /// `larger` has the peg of each ring that is larger than the `n` which have to move.
    fn check_towers_of(
        &mut self,
        name: &str,
        solver: Solver<'_>,
        n: u32,
        larger: &[u8],
    ) -> Result<(), Report> {
        let start = [&vec![1; n as usize], larger].concat();
        let mut rules = Rules::position(&start, 3).fewest((1 << n) - 1);
        rules.moving = n as usize;
        let start = rules.referee().towers;
        let held =
            format!("The towers start as {:?}, {:?} and {:?}.", start[0], start[1], start[2]);
        self.on_towers(&rules);
        let shown = format!("{name}({n}, src, spr, dst)");
        let is_looked_into = self.is_looked_into();
        let judge = |run: TowerCall| {
            run.judge(&rules).map_err(|report| {
                match is_looked_into.then(|| rules.only_solution()).flatten() {
                    // A move is a take and a place.
                    Some(right)
                        if report.evidence.note.is_none()
                            && report.mistake() != Mistake::Shortcut =>
                    {
                        report.about_move(2 * in_common(&run.moves(), &right) + 1)
                    }
                    _ => report,
                }
            })
        };
        let outcome = self.check(n, shown, || TowerCall::new(solver, n, start), judge);
        if !larger.is_empty() {
            return outcome.map_err(|report| cause::ONLY_WHOLE_TOWERS.explain(report).fact(held));
        }
        self.or_smaller_call(outcome, |exam, call| {
            let fewer = call.of(name)?.argument(0).filter(|&fewer| fewer < n)?;
            Some(exam.check_towers_of(name, solver, fewer, &[]))
        })
    }
}

/// Returns with how many of the same moves both lists start.
fn in_common(moves: &[(u8, u8)], right: &[(u8, u8)]) -> usize {
    moves.iter().zip(right).take_while(|(yours, right)| yours == right).count()
}
