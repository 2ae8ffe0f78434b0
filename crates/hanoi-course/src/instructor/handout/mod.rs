//! `hanoi-course handout`: the course as a student should get it.

pub mod contents;
mod pages;
mod tools;

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};
use std::time::Duration;

use hanoi_cli::command::notice;
use hanoi_cli::text::refusal;

use crate::course::{Course, Exercise};
use crate::files;
use crate::trial::job;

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
    let contents = contents::collect(course, exercises)?;
    claim(dir)?;
    for (path, contents) in contents {
        files::write(&dir.join(path), contents)?;
    }
    for (name, script) in GRADESCOPE.into_iter().filter(|_| gradescope) {
        // They run on Linux, also when the course was checked out on Windows.
        files::write(&dir.join(name), script.replace("\r\n", "\n"))?;
        #[cfg(unix)]
        fs::set_permissions(dir.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    trim_lock_files(dir)?;
    let count = exercises.len();
    let all = course.exercises.len();
    writeln!(io::stdout(), "The handout is in {dir:?}, with {count} of the {all} exercises.")
}

/// Makes sure that `dir` is an empty folder.
fn claim(dir: &Path) -> io::Result<()> {
    let tip = "give a new or an empty folder; a handout never overwrites anything";
    let taken = || refusal(format!("{dir:?} exists already"), tip);
    // `new/..` doesn't exist yet, but once `new` does, it is a folder that is full.
    let whole = path::absolute(dir).map_err(|_| taken())?;
    if whole.ancestors().any(|part| part.ends_with("..") && !part.exists()) {
        return Err(refusal(format!("{dir:?} leads through a folder that doesn't exist"), tip));
    }
    if fs::symlink_metadata(dir).is_err() {
        fs::create_dir_all(dir).map_err(files::about(dir))?;
    }
    let is_empty = fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none());
    if is_empty { Ok(()) } else { Err(taken()) }
}

/// Has cargo drop from the lock files what the handout doesn't use, so that `--locked` works in it.
pub fn trim_lock_files(root: &Path) -> io::Result<()> {
    for workspace in [root, &root.join("exercises")] {
        let mut has_worked = false;
        for args in [&["--offline"][..], &[]] {
            let mut cargo = hanoi_trace::cargo::command();
            cargo.args(["update", "--workspace"]).args(args).current_dir(workspace);
            has_worked =
                has_worked || job::run(cargo, Duration::from_secs(120), &mut || Ok(()))?.succeeded;
        }
        if !has_worked {
            notice(format!(
                "cargo could not tidy the lock file in {workspace:?}; its next build there will"
            ));
        }
    }
    Ok(())
}
