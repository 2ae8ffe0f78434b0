//! Finds the answer to each exercise among a student's files.

use std::path::{Path, PathBuf};

use super::upload::{SOURCE_LIMIT, is_rust};
use crate::course::{ANSWER, Course, Exercise};
use crate::files::{Files, text_of};
use crate::trial::outcome::{Finding, Outcome};

/// The files of an exercise's `src/`, or the reason why there is nothing to test.
pub(super) type Answer = Result<Files, Outcome>;

/// A library among the files.
struct Candidate<'a> {
    /// Its main file.
    path: &'a Path,
    source: Files,
    /// `None` if nothing says which exercise it answers.
    exercise: Option<&'a Exercise>,
    /// Of two different answers, the one with the lower rank counts. Equal ranks are not guessed at.
    rank: (Named, usize, bool),
}

/// How the folder around a library is named.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Named {
    Exactly,
    /// As in `04-string (1)`.
    Nearly,
    Otherwise,
}

/// Returns an answer for each of the `exercises`.
pub(super) fn find(files: &Files, course: &Course, exercises: &[&Exercise]) -> Vec<Answer> {
    let mut candidates = candidates(files, course);
    // With a single exercise to grade, a single file can only be meant for that.
    if let ([only], [lone]) = (exercises, &mut candidates[..]) {
        lone.exercise = lone.exercise.or(Some(only));
    }
    let answers: Vec<Answer> =
        exercises.iter().map(|exercise| choose(&candidates, exercise)).collect();

    // If most answers clash, the rest may well be several students' too.
    let is_clash = |answer: &&Answer| {
        answer.as_ref().is_err_and(|outcome| outcome.finding == Some(Finding::SeveralCopies))
    };
    let clashes: Vec<&Answer> = answers.iter().filter(is_clash).collect();
    match clashes.first() {
        Some(&clash) if clashes.len() >= answers.iter().filter(|answer| answer.is_ok()).count() => {
            vec![clash.clone(); answers.len()]
        }
        _ => answers,
    }
}

fn choose(candidates: &[Candidate<'_>], exercise: &Exercise) -> Answer {
    let mut found: Vec<&Candidate<'_>> =
        candidates.iter().filter(|found| found.exercise == Some(exercise)).collect();
    if found.is_empty() {
        let strays = list(candidates.iter().filter(|found| found.exercise.is_none()));
        let mut report = format!("The submission has no exercises/{}/{ANSWER}.", exercise.name);
        if !strays.is_empty() {
            report += &format!("\nIt has {strays}, without the functions of any one exercise.");
        }
        return Err(Outcome::failed(Finding::Missing, report));
    }
    // A later week's copy has the earlier exercises too, perhaps as stubs.
    let stub = exercise.stub().unwrap_or_default();
    found.retain(|found| text_of(&found.source[Path::new("lib.rs")]) != stub);
    let best = found.iter().map(|found| found.rank).min().ok_or_else(Outcome::untouched)?;
    found.retain(|found| found.rank == best);

    let texts = |found: &Candidate<'_>| {
        found.source.values().map(|bytes| text_of(bytes)).collect::<Vec<String>>()
    };
    if found.iter().any(|other| texts(other) != texts(found[0])) {
        let report = format!(
            "There are different answers to {}: {}.",
            exercise.name,
            list(found.into_iter())
        );
        return Err(Outcome::failed(Finding::SeveralCopies, report));
    }
    if found[0].source.values().map(|bytes| bytes.len() as u64).sum::<u64>() > SOURCE_LIMIT {
        return Err(Outcome::failed(
            Finding::Unreadable,
            format!("src/ is over {} MiB.", SOURCE_LIMIT >> 20),
        ));
    }
    Ok(found[0].source.clone())
}

fn candidates<'a>(files: &'a Files, course: &'a Course) -> Vec<Candidate<'a>> {
    let is_root = |path: &Path| path.ends_with(ANSWER);
    let is_module = |path: &Path| {
        path.ancestors()
            .any(|folder| folder.ends_with("src") && files.contains_key(&folder.join("lib.rs")))
    };
    let mut candidates = Vec::new();
    for (path, bytes) in files {
        let is_lone = is_rust(path) && !is_module(path);
        if !is_root(path) && !is_lone {
            continue;
        }
        let folder = path.parent().unwrap_or(path);
        let home = if is_root(path) { folder.parent().unwrap_or(folder) } else { folder };
        let home_name = home.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let named = course.exercises.iter().find(|exercise| home_name.starts_with(&exercise.name));
        let defined = course.exercises_defined_by(&text_of(bytes));
        let (exercise, named) = match (named.filter(|_| path.ends_with("lib.rs")), &defined[..]) {
            (Some(exercise), _) if home_name == exercise.name && is_root(path) => {
                (Some(exercise), Named::Exactly)
            }
            (Some(exercise), _) => (Some(exercise), Named::Nearly),
            (None, &[exercise]) => (Some(exercise), Named::Otherwise),
            (None, _) if path.ends_with("main.rs") => continue,
            (None, _) => (None, Named::Otherwise),
        };
        let source = match is_root(path) {
            true => library(files, folder),
            false => Files::from([(PathBuf::from("lib.rs"), bytes.clone())]),
        };
        let depth = if named == Named::Exactly { path.iter().count() } else { 0 };
        candidates.push(Candidate {
            path,
            source,
            exercise,
            rank: (named, depth, !path.starts_with("exercises")),
        });
    }
    candidates
}

/// Returns the files in `src`, but for those of a program.
fn library(files: &Files, src: &Path) -> Files {
    let inner =
        files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(src).ok()?, bytes)));
    let is_program = |path: &Path| path == Path::new("main.rs") || path.starts_with("bin");
    inner
        .filter(|(path, _)| !is_program(path))
        .map(|(path, bytes)| (path.to_path_buf(), bytes.clone()))
        .collect()
}

fn list<'a>(candidates: impl Iterator<Item = &'a Candidate<'a>>) -> String {
    let mut paths: Vec<String> = candidates.map(|found| found.path.display().to_string()).collect();
    if paths.len() > 3 {
        let more = paths.split_off(3).len();
        paths.push(format!("and {more} more"));
    }
    paths.join(", ")
}
