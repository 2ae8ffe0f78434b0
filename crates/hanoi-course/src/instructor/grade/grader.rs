//! Tests one student's answers after another. A failure of the machine never becomes a mark.

use std::io;
use std::time::Duration;

use hanoi_cli::text::refusal;
use tempfile::TempDir;

use super::answers::Answer;
use crate::course::{Course, Exercise};
use crate::trial::outcome::{Finding, Outcome};
use crate::trial::scratch::Scratch;
use crate::trial::tester::Tester;

pub(super) struct Grader<'a> {
    exercises: &'a [&'a Exercise],
    scratch: Scratch,
    tester: Tester,
    _builds: TempDir,
}

impl<'a> Grader<'a> {
    /// Also builds the tests' libraries, so that no student's time limit has to cover that.
    pub fn new(
        course: &Course,
        exercises: &'a [&'a Exercise],
        build_limit: Duration,
    ) -> io::Result<Grader<'a>> {
        let builds = tempfile::tempdir()?;
        let scratch = Scratch::new(course, exercises, builds.path().to_path_buf())?;
        let mut grader = Grader { exercises, tester: scratch.tester(), scratch, _builds: builds };
        grader.tester.build_ahead(&grader.scratch.workspace(), exercises)?;
        grader.check_machine("the course's own tests don't run here")?;
        grader.tester.build_limit = build_limit;
        Ok(grader)
    }

    /// Returns an outcome for each of one student's answers.
    pub fn grade(&mut self, answers: &[Answer]) -> io::Result<Vec<Outcome>> {
        self.scratch.reset()?;
        let mut present = Vec::new();
        for (&exercise, answer) in self.exercises.iter().zip(answers) {
            if let Ok(source) = answer {
                self.scratch.put(exercise, source)?;
                present.push(exercise);
            }
        }
        if present.len() > 1 {
            self.tester.build_ahead(&self.scratch.workspace(), &present)?;
        }

        let mut outcomes = Vec::new();
        let mut has_failed = false;
        for (exercise, answer) in self.exercises.iter().zip(answers) {
            let mut outcome = match answer {
                Ok(_) => self.test(exercise)?,
                Err(outcome) => outcome.clone(),
            };
            if outcome.is_doubtful {
                outcome = self.test(exercise)?;
            }
            has_failed |= answer.is_ok() && !outcome.passed();
            outcomes.push(outcome);
        }
        if has_failed {
            self.check_machine("this machine can no longer build and test the course")?;
        }
        Ok(outcomes)
    }

    /// If not even a stub gets a proper report, a 0 would say nothing about a student.
    fn check_machine(&mut self, problem: &str) -> io::Result<()> {
        self.scratch.reset()?;
        let outcome = self.test(self.exercises[0])?;
        if !outcome.is_doubtful && matches!(outcome.finding, Some(Finding::Mistake(_))) {
            return Ok(());
        }
        let tip =
            "check the disk's free space, get `cargo test` in `exercises` to run, and try again";
        Err(refusal(format!("{problem}:\n{}", outcome.report.trim_end()), tip))
    }

    /// Tests the answer that is in place, and then deletes its build.
    fn test(&mut self, exercise: &Exercise) -> io::Result<Outcome> {
        let outcome = self.tester.trial(&self.scratch.folder_of(exercise), &mut || Ok(()))?;
        self.tester.forget_build();
        Ok(outcome)
    }
}
