//! Sorts a student's files into libraries, and tells which exercises each one answers.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::upload::is_rust;
use crate::course::{ANSWER, Course, Exercise};
use crate::files::{Files, text_of};

/// A library among the files.
pub(super) struct Candidate<'a> {
    /// Its main file.
    pub path: PathBuf,
    /// Its files, as they go into `src`.
    pub source: Files,
    /// The exercises that it answers.
    pub exercises: Vec<&'a Exercise>,
    /// Whether it is some exercise's file, as that was handed out.
    pub is_stub: bool,
    /// Whether cargo would build it as a program beside a library, as it does `src/main.rs`.
    pub is_program: bool,
}

impl<'a> Candidate<'a> {
    /// Each `lib.rs` in `src`, or in an exercise's folder, is a candidate, with the files that it
    /// uses. So is each file that is left over.
    pub fn all(files: &Files, course: &'a Course) -> Vec<Candidate<'a>> {
        let mut libraries: Vec<(&PathBuf, Files)> = Vec::new();
        let mut used: HashSet<PathBuf> = HashSet::new();
        let is_root = |path: &&PathBuf| {
            path.ends_with(ANSWER)
                || (path.ends_with("lib.rs") && named_exercise(path, course).is_some())
        };
        for path in files.keys().filter(is_root) {
            let source = library(files, &path.with_file_name(""));
            used.extend(source.keys().map(|inner| path.with_file_name(inner)));
            libraries.push((path, source));
        }
        for (path, bytes) in files.iter().filter(|(path, _)| !used.contains(*path)) {
            libraries.push((path, Files::from([("lib.rs".into(), bytes.clone())])));
        }
        let stubs: Vec<String> = course.exercises.iter().flat_map(Exercise::stub).collect();
        let candidate = |(path, source): (&PathBuf, Files)| {
            let text = text_of(&source[Path::new("lib.rs")]);
            let exercises = match named_exercise(path, course) {
                Some(named) => vec![named],
                None => course.exercises_defined_by(&text),
            };
            let is_stub = stubs.iter().any(|stub| stub.trim() == text.trim());
            let is_program = path.ancestors().any(|part| {
                (part.ends_with("src/main.rs") || part.ends_with("src/bin"))
                    && files.contains_key(&part.with_file_name("lib.rs"))
            });
            Candidate { path: path.clone(), source, exercises, is_stub, is_program }
        };
        let mut candidates: Vec<Candidate<'a>> = libraries.into_iter().map(candidate).collect();
        add_unanswered(&mut candidates, course);
        candidates
    }

    /// Whether it could be tested as a library.
    pub fn could_count(&self) -> bool {
        is_rust(&self.path) && !self.is_program
    }

    pub fn text(&self) -> String {
        text_of(&self.source[Path::new("lib.rs")])
    }

    pub fn is_same_as(&self, other: &Candidate<'_>) -> bool {
        let text = |bytes: &Vec<u8>| text_of(bytes).trim().to_string();
        self.source.values().map(text).eq(other.source.values().map(text))
    }

    /// Whether it has a function with the name of one of the exercise's, public or not.
    pub fn has_a_function_of(&self, exercise: &Exercise) -> bool {
        let text = self.text();
        let stub = exercise.stub().unwrap_or_default();
        !names_after("fn", &text).is_disjoint(&names_after("fn", &stub))
    }
}

/// Gives an exercise that has no answer yet to each loose file that has its functions in any way:
/// without their `pub`, or as a part of a larger exercise.
fn add_unanswered<'a>(candidates: &mut [Candidate<'a>], course: &'a Course) {
    let is_work = |found: &Candidate<'_>| found.could_count() && !found.is_stub;
    let work = candidates.iter().filter(|found| is_work(found));
    let answered: Vec<&Exercise> = work.flat_map(|found| found.exercises.clone()).collect();
    for found in candidates {
        if is_work(found) && named_exercise(&found.path, course).is_none() {
            let inside = course.exercises_inside(&found.text());
            found.exercises.extend(inside.into_iter().filter(|other| !answered.contains(other)));
        }
    }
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
    let code: String = inner
        .iter()
        .filter(|(path, _)| is_rust(path))
        .map(|(_, bytes)| text_of(bytes) + "\n")
        .collect();
    let modules = names_after("mod", &code);
    let quoted: BTreeSet<&str> =
        code.split('"').filter_map(|text| text.rsplit('/').next()).collect();

    let is_used = |path: &Path| {
        let module = if path.ends_with("mod.rs") { path.parent() } else { Some(path) };
        let module = module.and_then(Path::file_stem).unwrap_or_default().to_string_lossy();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named = quoted.contains(&*file) || (is_rust(path) && modules.contains(&*module));
        path == Path::new("lib.rs") || (is_named && path != Path::new("main.rs"))
    };
    let used = inner.into_iter().filter(|(path, _)| is_used(path));
    used.map(|(path, bytes)| (path.to_path_buf(), bytes.clone())).collect()
}

/// Returns each word of `code` that follows `keyword`.
fn names_after<'a>(keyword: &str, code: &'a str) -> BTreeSet<&'a str> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_#".contains(letter));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let pairs = words.windows(2).filter(|pair| pair[0] == keyword);
    pairs.map(|pair| pair[1].trim_start_matches("r#")).collect()
}
