//! From one student's files to their marks.

use std::io;

use super::answers::Answers;
use super::class::{Class, Student};
use super::grader::Grader;
use super::scheme::{Scheme, rounded};
use crate::course::{Course, Exercise};
use crate::trial::outcome::{Finding, Outcome};

/// One student's marks so far.
pub(super) struct Marked<'a> {
    pub student: &'a Student,
    pub marks: Vec<Mark<'a>>,
    /// Each file that was not used, with the reason.
    pub unused: Vec<String>,
}

pub(super) struct Mark<'a> {
    pub exercise: &'a Exercise,
    pub outcome: Outcome,
    /// `None` unless both the student and the answer are certain.
    pub points: Option<f64>,
}

/// All that is the same for each student.
pub(super) struct Marker<'a> {
    pub course: &'a Course,
    pub exercises: &'a [&'a Exercise],
    pub scheme: &'a Scheme,
    pub class: &'a Class,
    pub grader: Grader<'a>,
}

impl<'a> Marker<'a> {
    /// Calls `progress` with the marks so far, before each test.
    pub fn mark(
        &self,
        student: &'a Student,
        progress: &dyn Fn(&Marked<'a>),
    ) -> io::Result<Marked<'a>> {
        let mut answers = self.answers_of(student);
        let unused = answers.unused.iter().map(|unused| unused.note.clone()).collect();
        let mut marked = Marked { student, marks: Vec::new(), unused };
        let mut folder = self.grader.own_folder()?;
        let mut has_failed = false;
        for (exercise, answer) in self.exercises.iter().zip(&mut answers.each) {
            let Ok(source) = answer else { continue };
            // This system may not allow a name that the student's did.
            if let Err(error) = folder.put(self.course, exercise, source) {
                let report =
                    format!("A file of {} can't be made here: {}.", exercise.name, error.kind());
                *answer = Err(Outcome::failed(Finding::Unreadable, report));
                has_failed = true;
            }
        }
        for (&exercise, answer) in self.exercises.iter().zip(&answers.each) {
            let outcome = match answer {
                Ok(_) => {
                    progress(&marked);
                    self.grader.test(&mut folder, exercise)?
                }
                Err(outcome) => outcome.clone(),
            };
            has_failed |= answer.is_ok() && !outcome.passed();
            let outcome = answers.checked(exercise, outcome);
            let points = self.scheme.points(exercise, &outcome, student.is_late);
            marked.marks.push(Mark { exercise, outcome, points });
        }
        drop(folder);
        if has_failed {
            progress(&marked);
            self.grader.check_machine("this machine can no longer build and test the course")?;
        }
        Ok(marked)
    }

    fn answers_of(&self, student: &Student) -> Answers<'a> {
        let none = |finding: Finding, report: String| Answers {
            each: vec![Err(Outcome::failed(finding, report)); self.exercises.len()],
            unused: Vec::new(),
        };
        if let Some(doubt) = &student.doubt {
            return none(Finding::UnknownStudent, doubt.clone());
        }
        match self.class.upload(student) {
            Ok(upload) => Answers::find(&upload, self.course, self.exercises),
            Err(error) => {
                none(Finding::Unreadable, format!("The submission can't be used: {error}."))
            }
        }
    }
}

/// A total is certain only if each of its parts is.
pub(super) fn total(points: &[Option<f64>]) -> Option<f64> {
    points.iter().copied().sum::<Option<f64>>().map(rounded)
}
