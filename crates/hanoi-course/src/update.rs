//! `hanoi-course update`: takes a later handout into a student's copy, and keeps every answer.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use hanoi_towers::cli::refusal;
use hanoi_viz::app::signals;
use toml_edit::DocumentMut;
use zip::ZipArchive;

use crate::course::{Course, Exercise};
use crate::files::{self, Files, safe_path};
use crate::handout::{contents, trim_lock_files};

/// A handout is about 1 MiB.
const ZIP_LIMIT: u64 = 64 << 20;

pub fn run(course: &Course, from: &Path) -> io::Result<()> {
    let unpacked = tempfile::tempdir()?;
    let newer = find_handout(from, unpacked.path())?;
    if fs::canonicalize(&newer.root)? == fs::canonicalize(&course.root)? {
        let tip = "run this in your own copy, and give it the new handout";
        return Err(refusal("that is the copy that you are in", tip));
    }
    let mut handout =
        contents::collect(&newer, &newer.exercises.iter().collect::<Vec<&Exercise>>())?;
    keep_members(course, &mut handout)?;

    // All is written beside its place first. After that there is only renaming, which takes an
    // instant, and which Ctrl-C does not interrupt.
    signals::check()?;
    let stage = tempfile::Builder::new().prefix(".update").tempdir_in(&course.root)?;
    for (path, contents) in &handout {
        files::write(&stage.path().join(path), contents)?;
    }
    let steps = plan(course, &handout);
    signals::check()?;
    let mut said = String::new();
    for path in &steps {
        let place = course.root.join(path);
        if path == Path::new("crates") && place.exists() {
            // Lesson 2 invites a student to edit its slide.
            let kept = free_backup(&course.root)?;
            fs::rename(&place, course.root.join(&kept)).map_err(files::about(&place))?;
            said += &format!("Renewed crates. The old ones are kept in {}.\n", kept.display());
        }
        fs::create_dir_all(place.parent().unwrap_or(&course.root))?;
        fs::rename(stage.path().join(path), &place).map_err(files::about(&place))?;
    }
    drop(stage);
    trim_lock_files(&course.root)?;

    let added = newer
        .exercises
        .iter()
        .filter(|new| course.exercises.iter().all(|old| old.name != new.name));
    said.extend(added.map(|exercise| format!("Added exercises/{}.\n", exercise.name)));
    let count = steps
        .iter()
        .filter(|path| course.root.join(path).is_file() && !path.ends_with("Cargo.lock"))
        .count();
    writeln!(
        io::stdout(),
        "{said}Renewed {count} other files: tests, pages and manifests. No answer or backup was changed."
    )
}

/// Returns what to move into the course. Old tests work with new crates, so those come first.
fn plan(course: &Course, handout: &Files) -> Vec<PathBuf> {
    let mut steps: Vec<PathBuf> = Vec::new();
    for (path, contents) in handout {
        let place = course.root.join(path);
        let exercise: PathBuf = path.iter().take(2).collect();
        let is_in_exercise = path.starts_with("exercises") && path != &exercise;
        let is_students = is_in_exercise && path.starts_with(exercise.join("src"));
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
    steps.sort_by_key(|path| (path.starts_with("exercises"), path.iter().count()));
    steps
}

/// A copy that has the solutions goes on building them.
fn keep_members(course: &Course, handout: &mut Files) -> io::Result<()> {
    let parse = |text: &str| text.parse::<DocumentMut>().map_err(io::Error::other);
    let old = parse(&files::read_text(&course.root.join("Cargo.toml"))?)?;
    let members = old.get("workspace").and_then(|workspace| workspace.get("members"));
    if let (Some(manifest), Some(members)) = (handout.get_mut(Path::new("Cargo.toml")), members) {
        let mut new = parse(&String::from_utf8_lossy(manifest))?;
        new["workspace"]["members"] = members.clone();
        *manifest = new.to_string().into_bytes();
    }
    Ok(())
}

fn free_backup(root: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(root.join("backups"))?;
    let mut names = (1..).map(|number| Path::new("backups").join(format!("crates-{number}")));
    Ok(names.find(|name| !root.join(name).exists()).expect("the numbers never end"))
}

/// Unzipping often adds a folder around the handout.
fn find_handout(from: &Path, unpacked: &Path) -> io::Result<Course> {
    let no_handout = |reason: String| {
        refusal(
            format!("{from:?} is not a handout: {reason}"),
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
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    let mut left = ZIP_LIMIT;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let is_needed = |path: &PathBuf| {
            entry.is_file() && !path.iter().any(|part| part == "target" || part == ".git")
        };
        let Some(path) = safe_path(entry.name()).filter(is_needed) else { continue };
        let mut bytes = Vec::new();
        entry.take(left + 1).read_to_end(&mut bytes)?;
        let too_big = || io::Error::other(format!("it unpacks to over {} MiB", ZIP_LIMIT >> 20));
        left = left.checked_sub(bytes.len() as u64 + 1024).ok_or_else(too_big)?;
        files::write(&folder.join(path), bytes)?;
    }
    Ok(folder)
}
