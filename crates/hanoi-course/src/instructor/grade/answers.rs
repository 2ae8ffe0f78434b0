//! Finds the answer to each exercise among a student's files, and says why the others are not used.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use hanoi_check::Mistake;

use super::upload::{OTHER_FOLDERS, SOURCE_LIMIT, Upload, has_function, is_rust};
use crate::course::{ANSWER, Course, Exercise};
use crate::files::{Files, stays_inside, text_of};
use crate::trial::outcome::{Finding, Outcome};

/// The files of an exercise's `src/`, or the reason why there is nothing to test.
pub(super) type Answer = Result<Files, Outcome>;

pub(super) struct Answers<'a> {
    /// One for each exercise that is graded.
    pub each: Vec<Answer>,
    pub unused: Vec<Unused<'a>>,
}

pub(super) struct Unused<'a> {
    /// The file, and why it was not used.
    pub note: String,
    holds: Holds<'a>,
}

/// What an unused file may hold.
enum Holds<'a> {
    NothingThatCounts,
    /// Code that fits no exercise. It may be meant for one that has nothing else, or be a module.
    SomeCode,
    AnswerTo(Vec<&'a Exercise>),
    Anything,
}

/// A library among the files.
struct Candidate<'a> {
    /// Its main file.
    path: PathBuf,
    source: Files,
    /// More than one, or none, if it is not clear which exercise it answers.
    exercises: Vec<&'a Exercise>,
}

impl<'a> Answers<'a> {
    /// `upload_of` says in which upload a file came. A later one has a higher number.
    pub fn find(
        upload: &Upload,
        upload_of: &dyn Fn(&Path) -> u64,
        course: &'a Course,
        exercises: &[&'a Exercise],
    ) -> Answers<'a> {
        let mut answers = Answers { each: Vec::new(), unused: Vec::new() };
        for (path, reason) in &upload.closed {
            answers.pass_over(path, reason, Holds::Anything);
        }
        let mut candidates = candidates(&upload.files, course);
        // With a single exercise to grade, a single file can only be meant for that.
        if let ([only], [lone]) = (exercises, &mut candidates[..]) {
            if lone.exercises.len() != 1 {
                lone.exercises = vec![only];
            }
        }
        candidates.retain(|Candidate { path, source, exercises }| {
            let has_code = has_function(&text_of(&source[Path::new("lib.rs")]));
            let (reason, holds) = match (is_rust(path), exercises.len()) {
                (true, 1) => return true,
                (_, 0) if !has_code => (NO_CODE, Holds::NothingThatCounts),
                (false, 0) => (NOT_NAMED_AS_RUST, Holds::SomeCode),
                (false, _) => (NOT_NAMED_AS_RUST, Holds::AnswerTo(exercises.clone())),
                (true, 0) => ("it lacks the public functions of each exercise", Holds::SomeCode),
                (true, _) => (
                    "it has the functions of several exercises",
                    Holds::AnswerTo(exercises.clone()),
                ),
            };
            answers.pass_over(path, reason, holds);
            false
        });
        for path in &upload.others {
            answers.pass_over(path, NO_CODE, Holds::NothingThatCounts);
        }
        for &exercise in exercises {
            let found = candidates.iter().filter(|found| found.exercises == [exercise]).collect();
            let answer = answers.choose(found, upload_of, exercise);
            answers.each.push(answer);
        }
        if candidates.is_empty() {
            let report =
                format!("No answer was found. These folders are not searched: {OTHER_FOLDERS}.");
            answers.each.fill(Err(Outcome::failed(Finding::Unreadable, report)));
        } else if candidates.iter().all(|found| !exercises.contains(&found.exercises[0])) {
            for found in &candidates {
                let reason = format!("it answers {}, which is not graded", found.exercises[0].name);
                answers.pass_over(&found.path, &reason, Holds::NothingThatCounts);
            }
        }
        answers
    }

    /// Returns `outcome`, unless an unused file may hold an answer that would have done better.
    pub fn checked(&self, exercise: &Exercise, outcome: Outcome) -> Outcome {
        let Some(finding) = outcome.finding else { return outcome };
        let has_not_run =
            [Finding::Missing, Finding::Mistake(Mistake::NotStarted), Finding::DoesNotCompile];
        let may_be_better = |unused: &&Unused<'_>| match &unused.holds {
            Holds::NothingThatCounts => false,
            Holds::SomeCode => has_not_run.contains(&finding),
            Holds::AnswerTo(exercises) => exercises.contains(&exercise),
            Holds::Anything => true,
        };
        match self.unused.iter().find(may_be_better) {
            Some(unused) if !finding.is_doubt() => {
                let report = format!("The answer may be in {}.\n\n{}", unused.note, outcome.report);
                Outcome::failed(Finding::Unreadable, report)
            }
            _ => outcome,
        }
    }

    fn pass_over(&mut self, path: &Path, reason: &str, holds: Holds<'a>) {
        self.unused.push(Unused { note: format!("{} ({reason})", path.display()), holds });
    }

    fn choose(
        &mut self,
        mut found: Vec<&Candidate<'_>>,
        upload_of: &dyn Fn(&Path) -> u64,
        exercise: &Exercise,
    ) -> Answer {
        if found.is_empty() {
            let report = format!("The submission has no exercises/{}/{ANSWER}.", exercise.name);
            return Err(Outcome::failed(Finding::Missing, report));
        }
        // A later week's copy has the earlier exercises too, perhaps as stubs.
        let stub = exercise.stub().unwrap_or_default();
        found.retain(|found| text_of(&found.source[Path::new("lib.rs")]).trim() != stub.trim());
        let latest = found.iter().map(|found| upload_of(&found.path)).max();
        let (found, earlier): (Vec<&Candidate<'_>>, Vec<&Candidate<'_>>) =
            found.into_iter().partition(|found| Some(upload_of(&found.path)) == latest);
        let answer = found.first().ok_or_else(Outcome::untouched)?;

        for replaced in earlier.iter().filter(|other| !other.is_same_as(answer)) {
            let reason = format!("a later upload answers {}", exercise.name);
            self.pass_over(&replaced.path, &reason, Holds::NothingThatCounts);
        }
        if found.iter().any(|other| !other.is_same_as(answer)) {
            let mut paths: Vec<String> =
                found.iter().map(|found| found.path.display().to_string()).collect();
            if paths.len() > 3 {
                paths[3] = format!("and {} more", paths.len() - 3);
                paths.truncate(4);
            }
            let report =
                format!("There are different answers to {}: {}.", exercise.name, paths.join(", "));
            return Err(Outcome::failed(Finding::SeveralCopies, report));
        }
        let is_not_text = |(path, bytes): (&PathBuf, &Vec<u8>)| {
            is_rust(path) && std::str::from_utf8(bytes).is_err()
        };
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
            format!("{}, with its modules, {problem}.", answer.path.display()),
        ))
    }
}

const NO_CODE: &str = "it holds no Rust";
const NOT_NAMED_AS_RUST: &str = "its name does not end in .rs";

impl Candidate<'_> {
    fn is_same_as(&self, other: &Candidate<'_>) -> bool {
        let text = |bytes: &Vec<u8>| text_of(bytes).trim().to_string();
        self.source.values().map(text).eq(other.source.values().map(text))
    }
}

/// Each `src/lib.rs` is a candidate, with the files that it uses. So is each file that is left over.
fn candidates<'a>(files: &Files, course: &'a Course) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    let mut used: HashSet<PathBuf> = HashSet::new();
    let mut add = |path: &Path, source: Files| {
        let defined = course.exercises_defined_by(&text_of(&source[Path::new("lib.rs")]));
        let exercises = named_exercise(path, course).map_or(defined, |named| vec![named]);
        candidates.push(Candidate { path: path.to_path_buf(), source, exercises });
    };
    for path in files.keys().filter(|path| path.ends_with(ANSWER)) {
        let src = path.parent().unwrap_or(path);
        let source = library(files, src);
        used.extend(source.keys().map(|inner| src.join(inner)));
        used.insert(src.join("main.rs"));
        add(path, source);
    }
    for (path, bytes) in files.iter().filter(|(path, _)| !used.contains(*path)) {
        add(path, Files::from([("lib.rs".into(), bytes.clone())]));
    }
    candidates
}

/// Returns the exercise for a `lib.rs` in a folder such as `04-string` or `04-string (1)/src`.
fn named_exercise<'a>(path: &Path, course: &'a Course) -> Option<&'a Exercise> {
    let mut parts = path.iter().rev().map(|part| part.to_string_lossy().to_lowercase());
    parts.next().filter(|file| file == "lib.rs" || file == "lib.rs.txt")?;
    let folder = parts.find(|folder| folder != "src")?;
    course.exercises.iter().find(|exercise| folder.contains(&exercise.name))
}

/// Returns `lib.rs`, and each file in `src` that the code there names: as a module, or in quotes.
fn library(files: &Files, src: &Path) -> Files {
    let from_here = files.range(src.to_path_buf()..);
    let inner: Vec<(&Path, &Vec<u8>)> =
        from_here.map_while(|(path, bytes)| Some((path.strip_prefix(src).ok()?, bytes))).collect();
    let code: String =
        inner.iter().filter(|(path, _)| is_rust(path)).map(|(_, bytes)| text_of(bytes)).collect();
    let words: Vec<&str> = code
        .split(|letter: char| letter.is_whitespace() || letter == ';')
        .filter(|word| !word.is_empty())
        .collect();
    let modules = words.windows(2).filter(|pair| pair[0].ends_with("mod"));
    let mut named: BTreeSet<PathBuf> = BTreeSet::from(["lib.rs".into()]);
    for module in modules.map(|pair| pair[1].trim_start_matches("r#")) {
        named.extend([format!("{module}.rs").into(), format!("{module}/mod.rs").into()]);
    }
    named.extend(code.split('"').filter_map(|quoted| Some(Path::new(quoted).file_name()?.into())));

    let is_named = |path: &Path| {
        let tails = path.ancestors().filter_map(|start| path.strip_prefix(start).ok());
        tails.into_iter().any(|tail| named.contains(tail))
    };
    let is_used =
        |path: &Path| is_named(path) && stays_inside(path) && path != Path::new("main.rs");
    inner
        .into_iter()
        .filter(|(path, _)| is_used(path))
        .map(|(path, bytes)| (path.to_path_buf(), bytes.clone()))
        .collect()
}
