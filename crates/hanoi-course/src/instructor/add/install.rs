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
use crate::built_in::practice_group;
use crate::course::{ANSWER, STUB};
use crate::files::{self, Files};
use crate::lock_files;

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
    let read = |path: &Path| files::read_text(&root.join(path)).ok();
    let old_stub = read(&exercise.join(STUB));
    // Students' answers stand in the course's own stubs, so a change to one would conflict in a pull.
    let stub = old_stub.as_ref().filter(|_| name.is_the_courses()).unwrap_or(&made.stub);
    let mut texts = vec![
        (exercise.join("README.md"), made.readme.text.clone()),
        (exercise.join(format!("tests/{}.rs", name.test())), made.test.clone()),
        (exercise.join(STUB), stub.clone()),
        (Path::new("solutions").join(name.to_string()).join(ANSWER), made.solution.clone()),
    ];
    let sums = Array::from_iter(texts.iter().map(|(_, text)| sum(text)));

    let mut new = Files::new();
    let mut kept = Kept::default();
    let old_sums = written_before(root, name)?.unwrap_or_default();
    let backup = files::free_backup(root, "files");
    for (path, text) in &texts {
        let Ok(old) = files::read(&root.join(path)) else { continue };
        let old_text = files::text_of(&old);
        if old_text != *text && !old_sums.contains(&sum(&old_text)) {
            new.insert(backup.join(path), old);
            kept.backup = Some(backup.clone());
        }
    }

    let answer = exercise.join(ANSWER);
    kept.answer = root.join(&answer).exists() && (old_stub.is_none() || read(&answer) != old_stub);
    if !kept.answer {
        texts.push((answer, stub.clone()));
    }
    texts.extend(manifests(root, name, sums)?);
    texts.extend(book_pages(root, name, &made.readme.title));
    // A file that stays the same keeps its time and its line ends.
    texts.retain(|(path, text)| read(path).as_ref() != Some(text));
    new.extend(texts.into_iter().map(|(path, text)| (path, text.into_bytes())));
    files::write_tree(root, &new)?;
    lock_files::renew(root)?;
    Ok(kept)
}

fn sum(text: &str) -> String {
    format!("{:016x}", checksum(text))
}

/// Whatever the author has added to a manifest stays.
fn manifests(root: &Path, name: &Name, sums: Array) -> io::Result<Vec<(PathBuf, String)>> {
    let path = PathBuf::from(format!("exercises/{name}/Cargo.toml"));
    let own = files::read_text(&root.join(&path)).unwrap_or(manifest(&format!("ex{name}"), name));
    let mut own: DocumentMut = own.parse().map_err(io::Error::other)?;
    own["package"]["metadata"][WRITTEN] = value(sums);
    let mut texts = vec![(path, own.to_string())];

    let path = PathBuf::from(format!("solutions/{name}/Cargo.toml"));
    if !root.join(&path).exists() {
        let test = name.test();
        let file = format!("../../exercises/{name}/tests/{test}.rs");
        let mut test = format!("\n[[test]]\nname = \"{test}\"\npath = \"{file}\"\n");
        if practice_group(&name.to_string()).is_some() {
            test +=
                "# It runs only if `--test` names it, so that the top `cargo test` stays quick.\n";
            test += "test = false\n";
        }
        texts.push((path, manifest(&format!("sol{name}"), name) + &test));
    }
    if let Some(top) = with_solutions(files::read_manifest(&root.join("Cargo.toml"))?) {
        texts.push(("Cargo.toml".into(), top));
    }
    Ok(texts)
}

fn book_pages(root: &Path, name: &Name, title: &str) -> Vec<(PathBuf, String)> {
    let mut texts = Vec::new();
    let page = PathBuf::from(format!("docs/exercises/{name}/README.md"));
    if !root.join(&page).exists() {
        texts.push((page, format!("{{{{#include ../../../exercises/{name}/README.md}}}}\n")));
    }
    let summary = PathBuf::from("docs/SUMMARY.md");
    if let Ok(old) = files::read_text(&root.join(&summary)) {
        texts.push((summary, contents::summary(&old, name, title)));
    }
    let guide = PathBuf::from("docs/student-guide.md");
    if let Ok(old) = files::read_text(&root.join(&guide)) {
        texts.push((guide, contents::guide(&old, name, title)));
    }
    texts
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
