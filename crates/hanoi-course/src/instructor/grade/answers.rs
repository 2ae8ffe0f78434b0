//! Chooses the answer to each exercise among a student's files, and says why the others are not
//! used.

use std::path::{Path, PathBuf};

use hanoi_check::Mistake;

use super::candidate::Candidate;
use super::sheet::at_most;
use super::upload::{DOCUMENTS, OTHER_FOLDERS, SOURCE_LIMIT, Upload, ends_in, is_rust};
use crate::course::{ANSWER, Course, Exercise};
use crate::files::Files;
use crate::trial::outcome::{Finding, Outcome};

type Findings = &'static [Finding];

/// A document can't be tested, so it matters only where there is no code.
const BY_A_DOCUMENT: Findings = &[Finding::Missing, Finding::Mistake(Mistake::NotStarted)];

/// Rust that fits no exercise may be meant for one that has nothing else, or be a module.
const BY_OTHER_RUST: Findings =
    &[Finding::Missing, Finding::Mistake(Mistake::NotStarted), Finding::DoesNotCompile];

/// The files of an exercise's `src/`, or the reason why there is nothing to test.
pub(super) type Answer = Result<Files, Outcome>;

pub(super) struct Answers<'a> {
    /// One for each exercise that is graded.
    pub each: Vec<Answer>,
    pub unused: Vec<Unused<'a>>,
}

pub(super) struct Unused<'a> {
    /// The file's path, and why it is not used.
    pub note: String,
    /// The exercises whose answers it may hold.
    may_answer: Vec<&'a Exercise>,
    /// The findings that it may be the cause of, in any exercise.
    may_cause: Findings,
}

impl<'a> Answers<'a> {
    pub fn find(upload: &Upload, course: &'a Course, exercises: &[&'a Exercise]) -> Answers<'a> {
        let mut answers = Answers { each: Vec::new(), unused: Vec::new() };
        for (path, reason) in &upload.closed {
            answers.pass_over(path, reason, exercises, &[]);
        }
        let mut candidates = Candidate::all(&upload.files, course);
        // With a single exercise to grade, a single file can only be meant for that.
        let mut possible: Vec<&mut Candidate<'_>> =
            candidates.iter_mut().filter(|found| found.could_count()).collect();
        if let ([only], [lone]) = (exercises, &mut possible[..]) {
            if lone.exercises.is_empty() {
                lone.exercises.push(only);
            }
        }
        let (candidates, others): (Vec<Candidate<'_>>, Vec<Candidate<'_>>) = candidates
            .into_iter()
            .partition(|found| found.could_count() && !found.exercises.is_empty());
        others.iter().for_each(|other| answers.pass_over_code(other, exercises));
        for path in &upload.others {
            let may_cause = if ends_in(path, DOCUMENTS) { BY_A_DOCUMENT } else { &[] };
            answers.pass_over(path, "it is not a Rust file", &[], may_cause);
        }

        for &exercise in exercises {
            answers.each.push(choose(&candidates, exercise));
        }
        let is_graded = |other: &&Exercise| exercises.contains(other);
        if candidates.is_empty() {
            let report = format!("No answer that can be used was found.\n{}", not_searched());
            answers.each.fill(Err(Outcome::failed(Finding::Unreadable, report)));
        } else if !candidates.iter().flat_map(|found| &found.exercises).any(is_graded) {
            for found in &candidates {
                answers.pass_over(&found.path, "it answers no exercise that is graded", &[], &[]);
            }
        }
        answers
    }

    /// Returns `outcome`, unless an unused file may hold an answer that would have done better.
    pub fn checked(&self, exercise: &Exercise, outcome: Outcome) -> Outcome {
        let Some(finding) = outcome.finding.filter(|finding| !finding.is_doubt()) else {
            return outcome;
        };
        let may_be_better = |unused: &&Unused<'_>| {
            unused.may_answer.contains(&exercise) || unused.may_cause.contains(&finding)
        };
        let Some(unused) = self.unused.iter().find(may_be_better) else { return outcome };
        let report = format!("The answer may be in {}.\n\n{}", unused.note, outcome.report);
        Outcome::failed(Finding::Unreadable, report)
    }

    fn pass_over(&mut self, path: &Path, why: &str, answers: &[&'a Exercise], causes: Findings) {
        let note = format!("{} ({why})", path.display());
        self.unused.push(Unused { note, may_answer: answers.to_vec(), may_cause: causes });
    }

    fn pass_over_code(&mut self, code: &Candidate<'_>, exercises: &[&'a Exercise]) {
        let mut may_answer = exercises.to_vec();
        may_answer.retain(|exercise| code.has_a_function_of(exercise));
        let is_program = code.is_program || code.path.to_string_lossy().ends_with("main.rs");
        if may_answer.is_empty() && is_program {
            return;
        }
        let is_other_rust =
            may_answer.is_empty() && is_rust(&code.path) && !code.text().trim().is_empty();
        let reason = if may_answer.is_empty() && !is_other_rust {
            "no answer was found in it"
        } else if !is_rust(&code.path) {
            "its name does not end in .rs"
        } else if code.is_program {
            "the tests use lib.rs, and not a program"
        } else {
            "its public functions are not those of an exercise, each once"
        };
        let may_cause = if is_other_rust { BY_OTHER_RUST } else { &[] };
        self.pass_over(&code.path, reason, &may_answer, may_cause);
    }
}

/// A student's files were all handed in together, so none of them outranks another.
fn choose(candidates: &[Candidate<'_>], exercise: &Exercise) -> Answer {
    let mut found: Vec<&Candidate<'_>> =
        candidates.iter().filter(|found| found.exercises.contains(&exercise)).collect();
    if found.is_empty() {
        let report = format!("The submission has no exercises/{}/{ANSWER}.", exercise.name);
        return Err(Outcome::failed(Finding::Missing, format!("{report}\n{}", not_searched())));
    }
    // A later week's copy has the earlier exercises too, perhaps as stubs.
    found.retain(|found| !found.is_stub);
    let Some(answer) = found.first() else {
        let report = format!("{ANSWER} is as it was handed out.\n{}", not_searched());
        return Err(Outcome::failed(Finding::Mistake(Mistake::NotStarted), report));
    };
    if found.iter().any(|other| !other.is_same_as(answer)) {
        let paths = found.iter().map(|found| found.path.display().to_string()).collect();
        let paths = at_most(3, paths).join(", ");
        let report = format!("There are different answers to {}: {paths}.", exercise.name);
        return Err(Outcome::failed(Finding::SeveralCopies, report));
    }
    source_of(answer)
}

fn source_of(answer: &Candidate<'_>) -> Answer {
    let is_not_text =
        |(path, bytes): (&PathBuf, &Vec<u8>)| is_rust(path) && std::str::from_utf8(bytes).is_err();
    let size: u64 = answer.source.values().map(|bytes| bytes.len() as u64).sum();
    let problem = if size > SOURCE_LIMIT {
        format!("is over {} MiB", SOURCE_LIMIT >> 20)
    } else if answer.source.iter().any(is_not_text) {
        "is not saved as UTF-8".to_string()
    } else {
        return Ok(answer.source.clone());
    };
    Err(Outcome::failed(
        Finding::Unreadable,
        format!("The code of {} {problem}.", answer.path.display()),
    ))
}

fn not_searched() -> String {
    format!("These folders are not searched: {}.", OTHER_FOLDERS.replace(' ', ", "))
}
