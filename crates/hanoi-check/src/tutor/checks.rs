//! Ready-made checks: of a value, of a recursion, and of the puzzle's moves in each of their forms.

use std::fmt::{Debug, Display};

use hanoi_cli::text::excerpt;
use hanoi_trace::probe;

use super::diff::patch;
use super::exam::Exam;
use super::panic::ON_PAPER;
use super::puzzle::moves::{PEG_ORDERS, SMALL, TALL, inputs, lecture};
use super::puzzle::rules::Rules;
use super::puzzle::text::{PASSES, judge_text};
use super::puzzle::towers::{Solver, TowerCall};
use super::recursion;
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
            if answer == right {
                return Ok(());
            }
            let [answer, right] = [answer, right].map(|value| probe::text_of(&value));
            let headline =
                format!("it returns {}, and not {}", excerpt(&answer, 70), excerpt(&right, 70));
            let mut report = Report::new(Mistake::WrongValue, headline).ask(ON_PAPER);
            if answer.contains('"') {
                report.evidence.patch = Some(patch((&answer, &right)));
            }
            Err(report)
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

    /// Warns of a passing answer in which `function` leads to no function that calls itself.
    pub fn expect_recursion(&mut self, function: &str) {
        if recursion::is_missing(self, function, None) {
            recursion::warn(
                self,
                &format!(
                    "the answers are right, but `{function}` does not use a recursion of yours"
                ),
                "This exercise is about letting a call for a smaller problem do most of the work. \
                 A loop, a formula or the lesson's function skips just that.",
            );
        }
    }

    /// Like [`Exam::expect_recursion`], but such an answer fails. Check the results first.
    ///
    /// # Errors
    ///
    /// A report of [`Mistake::NoRecursion`].
    pub fn require_recursion(&mut self, function: &str) -> Result<(), Report> {
        if !recursion::is_missing(self, function, None) {
            return Ok(());
        }
        let headline = format!("the answers are right, but `{function}` is not a recursion");
        Err(Report::new(Mistake::NoRecursion, headline).ask(
            "Which smaller problem of the same kind is inside this one? How would its answer help?",
        ))
    }

    /// Warns of a passing answer in which `function` leads neither to `smaller` nor to a recursion.
    pub fn expect_call(&mut self, function: &str, smaller: &str) {
        if recursion::is_missing(self, function, Some(smaller)) {
            recursion::warn(
                self,
                &format!("the answers are right, but `{function}` never calls `{smaller}`"),
                "This exercise is about trusting the smaller solution, which is the idea behind \
                 every recursion.",
            );
        }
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
        self.check(rules.moving as u32, shown, code, |moves| rules.judge(&moves))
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
        for (n, pegs @ [fr, to, h]) in inputs() {
            let shown = format!("{name}({n}, {fr}, {to}, {h})");
            self.check_rules(shown, || solver(n, fr, to, h), &lecture(n, pegs))?;
        }
        Ok(())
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
            for (n, pegs @ [fr, to, h]) in inputs() {
                let shown = format!("{name}({n}, {fr}, {to}, {h})");
                let judge = |text: String| judge_text(n, pegs, &text, wording);
                self.on_towers(&lecture(n, pegs));
                self.check(n, shown, || solver(n, fr, to, h), judge)?;
            }
        }
        Ok(())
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
            let run = || TowerCall::new(solver, n, start);
            self.check(n, shown, run, |run| run.judge(&rules)).map_err(|report| match larger {
                [] => report,
                _ => cause::ONLY_WHOLE_TOWERS.explain(report).fact(held),
            })?;
        }
        Ok(())
    }
}
