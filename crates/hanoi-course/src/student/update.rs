//! `hanoi-course update`: takes a later handout into a student's copy, and keeps every answer.

use std::collections::BTreeSet;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use hanoi_cli::signals;
use hanoi_cli::text::{quoted, refusal};
use toml_edit::Item;

use crate::archive::Archive;
use crate::built_in::is_built_in;
use crate::course::{ANSWER, Course, Exercise};
use crate::files::{self, Allowance, ENTRY_BYTES, Files};
use crate::handout::edition::{EDITION, Edition};
use crate::handout::{contents, manifests, pages};
use crate::lock_files;

/// A handout is about 1 MiB.
const ZIP_LIMIT: u64 = 64 << 20;

pub fn run(course: &Course, from: &Path) -> io::Result<()> {
    let unpacked = tempfile::tempdir()?;
    let newer = find_handout(from, unpacked.path())?;
    if fs::canonicalize(&newer.root)? == fs::canonicalize(&course.root)? {
        let tip = "run this in your own copy, and give it the new handout";
        return Err(refusal("that is the copy that you are in", tip));
    }
    let edition = Edition::of(course).updated_to(Edition::of(&newer))?;
    let mut handout = contents::collect(&newer, &newer.select(&[])?)?;
    handout.insert(EDITION.into(), edition.text().into_bytes());
    keep_own_pages(course, &newer, &mut handout);
    let left_as_they_are = add_renewals(course, &newer, &mut handout);
    keep_newer_exercises(course, &newer, &mut handout);
    keep_own_members(course, &mut handout)?;
    fit_dependencies(course, &mut handout)?;

    // All is written beside its place first. After that there is only renaming, which takes an
    // instant, and which Ctrl-C does not interrupt.
    signals::check()?;
    let stage = tempfile::Builder::new().prefix(".update").tempdir_in(&course.root)?;
    files::write_tree(stage.path(), &handout)?;
    let steps = plan(course, &handout);
    signals::check()?;
    let old_crates = files::free_backup(&course.root, "crates");
    let old_files = files::free_backup(&course.root, "files");
    let mut said = String::new();
    let mut renewed = 0;
    for path in &steps {
        let place = course.root.join(path);
        // Lesson 2 invites a student to edit its slide, and they may have edited anything else.
        if place.exists() && path == Path::new("crates") {
            rename(&place, &course.root.join(&old_crates))?;
            said +=
                &format!("Renewed crates. The old ones are kept in {}.\n", old_crates.display());
        } else if place.exists() && !path.ends_with("Cargo.lock") && !path.starts_with(".handout") {
            files::write(&course.root.join(&old_files).join(path), files::read(&place)?)?;
            renewed += 1;
        }
        rename(&stage.path().join(path), &place)?;
    }
    drop(stage);
    lock_files::renew(&course.root)?;

    let added = newer.exercises.iter().filter(|new| course.exercise(&new.name).is_err());
    said.extend(added.map(|exercise| format!("Added exercises/{}.\n", exercise.name)));
    if renewed > 0 {
        let kept = old_files.display();
        said += &format!(
            "Renewed {renewed} tests, pages and manifests. The old ones are kept in {kept}.\n"
        );
    }
    for name in left_as_they_are {
        said +=
            &format!("The handout has no test for exercises/{name}, so it keeps the one it has.\n");
    }
    writeln!(io::stdout(), "{said}No answer or backup was changed.")
}

/// Makes the README, the book and its links cover the student's earlier exercises too.
fn keep_own_pages(course: &Course, newer: &Course, handout: &mut Files) {
    let all = course.exercises.iter().chain(&newer.exercises);
    let names: BTreeSet<&str> = all.map(|exercise| exercise.name.as_str()).collect();
    // A handout does not speak of an instructor's exercises that it lacks.
    let mut unknown = Vec::from_iter(names.iter().copied());
    unknown.retain(|name| !is_built_in(name) && newer.exercise(name).is_err());
    for (path, contents) in handout.iter_mut().filter(|(path, _)| contents::is_page(path)) {
        let new = files::text_of(contents);
        let old = contents::whole_page(course, &path.to_string_lossy()).unwrap_or_default();
        // The book's contents go on listing each page that is there. `fit_pages` drops the rest.
        let is_kept = |line: &str| match line.split_once("](") {
            Some((_, link)) if path.ends_with("SUMMARY.md") => !new.contains(link),
            _ => pages::is_entry_for(&unknown, line),
        };
        *contents = pages::with_old_lines(&new, &old, &is_kept).into_bytes();
    }
    contents::fit_pages(handout, &Vec::from_iter(names), &|path| course.root.join(path).is_file());
}

/// Adds the test and the manifest of each exercise that the student has, and the handout has not.
/// Returns the names of those that it has nothing for.
fn add_renewals<'a>(course: &'a Course, newer: &Course, handout: &mut Files) -> BTreeSet<&'a str> {
    let mut unknown = BTreeSet::new();
    for exercise in &course.exercises {
        for file in contents::test_files(exercise) {
            let inside = Path::new(&exercise.name).join(file);
            let Entry::Vacant(place) = handout.entry(Path::new("exercises").join(&inside)) else {
                continue;
            };
            match fs::read(newer.root.join(contents::RENEWALS).join(inside)) {
                Ok(contents) => _ = place.insert(contents),
                Err(_) => _ = unknown.insert(exercise.name.as_str()),
            }
        }
    }
    unknown
}

/// Leaves out each exercise that the student has from a later handout, and notes the edition that
/// each has now. So handouts can come in any order, and none takes back a fix.
fn keep_newer_exercises(course: &Course, newer: &Course, handout: &mut Files) {
    let own = Edition::of(course);
    let offered = Edition::of(newer);
    for Exercise { name, .. } in course.exercises.iter().chain(&newer.exercises) {
        let folder = Path::new("exercises").join(name);
        let note = format!(".handout/editions/{name}.txt");
        let had = Edition::read(course, &note).unwrap_or(own.clone());
        if course.exercise(name).is_ok() && offered.is_older_than(&had) {
            handout.retain(|path, _| !path.starts_with(&folder));
        }
        let is_renewed = handout.keys().any(|path| path.starts_with(&folder));
        handout.insert(note.into(), if is_renewed { &offered } else { &had }.text().into_bytes());
    }
}

/// Returns what to move into the course. The edition comes first, so that a stopped run can
/// be repeated. Then come the crates, since the tests need them.
fn plan(course: &Course, handout: &Files) -> Vec<PathBuf> {
    let mut steps: Vec<PathBuf> = Vec::new();
    for (path, contents) in handout {
        let place = course.root.join(path);
        let exercise: PathBuf = path.iter().take(2).collect();
        let is_in_exercise = path.starts_with("exercises") && path != &exercise;
        // A stub that the student has not touched is no answer, and has to fit the new test.
        let is_stub =
            |own: &Exercise| own.folder.join(ANSWER) == place && own.is_untouched_in(&own.folder);
        let is_students = is_in_exercise
            && path.starts_with(exercise.join("src"))
            && !course.exercises.iter().any(is_stub);
        let step = match () {
            _ if fs::read(&place).is_ok_and(|old| old == *contents) => continue,
            _ if path.starts_with("crates") => PathBuf::from("crates"),
            _ if is_in_exercise && !course.root.join(&exercise).exists() => exercise,
            _ if is_students && fs::symlink_metadata(&place).is_ok() => continue,
            _ => path.clone(),
        };
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    steps.sort_by_key(|path| {
        (!path.ends_with(EDITION), path.starts_with("exercises"), path.iter().count())
    });
    steps
}

/// The members under `crates` are the handout's. Others, such as the solutions, go on being built.
fn keep_own_members(course: &Course, handout: &mut Files) -> io::Result<()> {
    let old = files::read_manifest(&course.root.join("Cargo.toml"))?;
    let members = old.get("workspace").and_then(|workspace| workspace.get("members"));
    let members = members.and_then(Item::as_array).into_iter().flatten();
    let own =
        members.filter_map(|member| member.as_str()).filter(|path| !path.starts_with("crates"));

    let text = handout.entry("Cargo.toml".into()).or_default();
    let mut new = manifests::parsed(text);
    if let Some(members) = new["workspace"]["members"].as_array_mut() {
        members.extend(own);
    }
    *text = new.to_string().into_bytes();
    Ok(())
}

/// Leaves each workspace the dependencies that its members use, the student's earlier ones too.
fn fit_dependencies(course: &Course, handout: &mut Files) -> io::Result<()> {
    let is_needless = |path: &Path| {
        let place = course.root.join(path);
        let is_searched = place.is_dir() && !Course::is_at(&place);
        let is_other =
            ["crates", "backups", "target", ".git"].iter().any(|name| path.ends_with(name));
        is_other || handout.contains_key(path) || !(is_searched || path.ends_with("Cargo.toml"))
    };
    let others = files::read_tree(&course.root, &is_needless, u64::MAX)?;
    manifests::drop_unused(handout, &others);
    Ok(())
}

/// Moves a file or a folder, and first makes the folders that it needs.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| fs::rename(from, to))
        .map_err(files::about(to))
}

/// Unzipping often adds a folder around the handout.
fn find_handout(from: &Path, unpacked: &Path) -> io::Result<Course> {
    let no_handout = |reason: String| {
        refusal(
            format!("{} is not a handout: {reason}", quoted(from)),
            "give the new handout's folder, or its zip",
        )
    };
    let folder = if from.is_dir() {
        from
    } else {
        unpack(from, unpacked).map_err(|error| no_handout(error.to_string()))?
    };
    let inner = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let root = [folder.to_path_buf()].into_iter().chain(inner).find(|root| Course::is_at(root));
    Course::at(&root.ok_or_else(|| no_handout("it has no `exercises` and `crates`".to_string()))?)
}

fn unpack<'a>(zip: &Path, folder: &'a Path) -> io::Result<&'a Path> {
    let mut archive = Archive::new(BufReader::new(File::open(zip)?))?;
    let mut allowance = Allowance::new("its files", ZIP_LIMIT);
    for (index, path) in archive.files() {
        if !path.iter().any(|part| part == "target" || part == ".git") {
            allowance.spend(ENTRY_BYTES)?;
            files::write(&folder.join(path), allowance.read(archive.open(index)?)?)?;
        }
    }
    Ok(folder)
}
