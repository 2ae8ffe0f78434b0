//! Puts an exercise into the course, or renews it there. It loses nobody's work.

use std::io;
use std::path::{Path, PathBuf};

use hanoi_cli::seal::checksum;
use hanoi_cli::text::refusal;
use toml_edit::{Array, DocumentMut, Item, value};

use super::contents;
use super::drafts::manifest;
use super::making::Made;
use super::name::Name;
use crate::course::{ANSWER, STUB};
use crate::files::{self, Files};
use crate::handout::trim_lock_files;

/// Under this key, an exercise's manifest has the checksums of the files that `add` has written.
const WRITTEN: &str = "written-by-add";

const SOLUTIONS: &str = "solutions/*";

/// What the author should know of a renewal.
#[derive(Default)]
pub struct Kept {
    /// Whether `src/lib.rs` holds an answer.
    pub answer: bool,
    /// Where the files are that had been edited by hand.
    pub backup: Option<PathBuf>,
}

/// Returns the checksums of the exercise's files as they were written, if it is there already.
pub fn written_before(root: &Path, name: &Name) -> io::Result<Option<Vec<String>>> {
    let folder = root.join(format!("exercises/{name}"));
    if !folder.exists() {
        return Ok(None);
    }
    let manifest = files::read_manifest(&folder.join("Cargo.toml")).unwrap_or_default();
    let list =
        manifest.get("package").and_then(|own| own.get("metadata")?.get(WRITTEN)?.as_array());
    match list {
        Some(list) => {
            Ok(Some(list.iter().filter_map(|sum| sum.as_str()).map(String::from).collect()))
        }
        None => Err(refusal(
            format!("exercises/{name} is there already, and was written by hand"),
            "give your file another name, or move that folder away",
        )),
    }
}

pub fn install(root: &Path, name: &Name, made: &Made) -> io::Result<Kept> {
    let exercise = PathBuf::from(format!("exercises/{name}"));
    let solution = PathBuf::from(format!("solutions/{name}"));
    let read = |path: &Path| files::read_text(&root.join(path));
    let sum = |text: &str| format!("{:016x}", checksum(text));
    let renewed = [
        (exercise.join("README.md"), &made.readme.text),
        (exercise.join(format!("tests/{}.rs", name.test())), &made.test),
        (solution.join(ANSWER), &made.solution),
    ];

    let mut kept = Kept::default();
    let mut new = Files::new();
    let sums = written_before(root, name)?.unwrap_or_default();
    let backup = files::free_backup(root, "files");
    for (path, text) in &renewed {
        let old = files::read(&root.join(path)).ok();
        let is_edited = |old: &Vec<u8>| !sums.contains(&sum(&files::text_of(old)));
        if let Some(old) = old.filter(is_edited) {
            new.insert(backup.join(path), old);
            kept.backup = Some(backup.clone());
        }
        new.insert(path.clone(), text.as_bytes().to_vec());
    }
    let mut put = |path: PathBuf, text: &str| new.insert(path, text.as_bytes().to_vec());

    let old_stub = read(&exercise.join(STUB)).ok();
    let has_file = root.join(&exercise).join(ANSWER).exists();
    kept.answer = has_file && (old_stub.is_none() || read(&exercise.join(ANSWER)).ok() != old_stub);
    // Students' answers stand in the course's own stubs, so a change to one would conflict in a pull.
    if old_stub.is_none() || !name.is_the_courses() {
        put(exercise.join(STUB), &made.stub);
        if !kept.answer {
            put(exercise.join(ANSWER), &made.stub);
        }
    }

    let own = read(&exercise.join("Cargo.toml")).unwrap_or(manifest(&format!("ex{name}"), name));
    let mut own: DocumentMut = own.parse().map_err(io::Error::other)?;
    own["package"]["metadata"][WRITTEN] =
        value(Array::from_iter(renewed.iter().map(|(_, text)| sum(text))));
    put(exercise.join("Cargo.toml"), &own.to_string());
    if read(&solution.join("Cargo.toml")).is_err() {
        let test = name.test();
        let path = format!("../../exercises/{name}/tests/{test}.rs");
        let test = format!("\n[[test]]\nname = \"{test}\"\npath = \"{path}\"\n");
        put(solution.join("Cargo.toml"), &(manifest(&format!("sol{name}"), name) + &test));
    }
    if let Some(top) = with_solutions(files::read_manifest(&root.join("Cargo.toml"))?) {
        put("Cargo.toml".into(), &top);
    }

    let page = format!("{{{{#include ../../../exercises/{name}/README.md}}}}\n");
    put(Path::new("docs").join(&exercise).join("README.md"), &page);
    let title = &made.readme.title;
    if let Ok(page) = read(Path::new("docs/SUMMARY.md")) {
        put("docs/SUMMARY.md".into(), &contents::summary(&page, name, title));
    }
    if let Ok(page) = read(Path::new("docs/student-guide.md")) {
        put("docs/student-guide.md".into(), &contents::guide(&page, name, title));
    }

    // A file that stays the same keeps its time and its line ends.
    new.retain(|path, text| !read(path).is_ok_and(|old| old.as_bytes() == text));
    files::write_tree(root, &new)?;
    trim_lock_files(root)?;
    Ok(kept)
}

/// Returns the top manifest with the solutions as members, if it lacks them, as a handout's does.
fn with_solutions(mut top: DocumentMut) -> Option<String> {
    let members = top.get_mut("workspace")?.get_mut("members").and_then(Item::as_array_mut)?;
    if members.iter().any(|member| member.as_str() == Some(SOLUTIONS)) {
        return None;
    }
    members.push(SOLUTIONS);
    Some(top.to_string())
}
