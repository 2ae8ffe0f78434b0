//! `hanoi-course handout`: the course as a student should get it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hanoi_towers::cli::refusal;

use crate::course::{ANSWER, Course, Exercise, STUB};
use crate::files::{self, Files};

/// Only what is named here is handed out, so that no notes and no grades go along by accident.
const FOLDERS: [&str; 3] = ["crates", "docs", ".vscode"];
const FILES: [&str; 6] = [
    "Cargo.toml",
    "LICENSE",
    ".gitignore",
    ".rustfmt.toml",
    "exercises/Cargo.toml",
    // Without it the folder would be missing, and the workspace names that folder.
    "solutions/README.md",
];

const GRADESCOPE: [(&str, &str); 2] = [
    ("setup.sh", include_str!("gradescope/setup.sh")),
    ("run_autograder", include_str!("gradescope/run_autograder")),
];

pub fn run(
    course: &Course,
    exercises: &[&Exercise],
    dir: &Path,
    gradescope: bool,
) -> io::Result<()> {
    let is_empty = fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none());
    if dir.as_os_str().is_empty() || fs::symlink_metadata(dir).is_ok() && !is_empty {
        let tip = "give a new or an empty folder; a handout never overwrites anything";
        return Err(refusal(format!("{dir:?} exists already"), tip));
    }
    for (path, contents) in collect(course, exercises)? {
        files::write(&dir.join(path), contents)?;
    }
    for (name, script) in GRADESCOPE.into_iter().filter(|_| gradescope) {
        // They run on Linux, also when the course was checked out on Windows.
        files::write(&dir.join(name), script.replace("\r\n", "\n"))?;
        #[cfg(unix)]
        fs::set_permissions(dir.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    let (count, all) = (exercises.len(), course.exercises.len());
    writeln!(io::stdout(), "The handout is in {dir:?}, with {count} of the {all} exercises.")
}

fn collect(course: &Course, exercises: &[&Exercise]) -> io::Result<Files> {
    let mut handout = Files::new();
    let mut add_folder = |folder: &str, skip: &dyn Fn(&Path) -> bool| {
        let tree = files::read_tree(&course.root.join(folder), skip, u64::MAX)?;
        handout.extend(tree.into_iter().map(|(path, bytes)| (Path::new(folder).join(path), bytes)));
        io::Result::Ok(())
    };
    // A crate's `tests/course` needs the solutions, and gives some away.
    let is_private = |path: &Path| path.ends_with("target") || path.ends_with("tests/course");
    for folder in FOLDERS.into_iter().filter(|folder| course.root.join(folder).is_dir()) {
        add_folder(folder, &is_private)?;
    }
    let is_instructors_own = |path: &Path| {
        let handed_out = ["Cargo.toml", "README.md", STUB, "src", "src/main.rs"];
        !path.starts_with("tests") && !handed_out.iter().any(|name| path == Path::new(name))
    };
    for exercise in exercises {
        add_folder(&format!("exercises/{}", exercise.name), &is_instructors_own)?;
    }

    let mut add = |path: &str, text: String| handout.insert(PathBuf::from(path), text.into_bytes());
    let read = |path: &str| files::read_text(&course.root.join(path));
    for exercise in exercises {
        add(&format!("exercises/{}/{ANSWER}", exercise.name), exercise.stub()?);
    }
    for file in FILES.into_iter().filter(|file| course.root.join(file).is_file()) {
        add(file, read(file)?);
    }
    add("README.md", read("README.md")?.replace(&course.exercises[0].name, &exercises[0].name));

    let left_out = course.exercises.iter().filter(|exercise| !exercises.contains(exercise));
    let solutions = course.exercises.iter().map(|exercise| format!("sol{}", exercise.name));
    let gone: Vec<String> = solutions.chain(left_out.map(|it| format!("ex{}", it.name))).collect();
    for lock_file in ["Cargo.lock", "exercises/Cargo.lock"] {
        add(lock_file, without_packages(&read(lock_file)?, &gone));
    }
    Ok(handout)
}

/// Takes packages out of a lock file, so that `--locked` still works without them.
fn without_packages(lock_file: &str, names: &[String]) -> String {
    let is_kept =
        |entry: &&str| !names.iter().any(|it| entry.contains(&format!("name = \"{it}\"")));
    lock_file.trim_end().split("\n\n").filter(is_kept).collect::<Vec<&str>>().join("\n\n") + "\n"
}
