//! One student's folder, which is only ever read.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use hanoi_towers::cli::refusal;

use crate::course::{ANSWER, Course, Exercise};
use crate::files::{self, Files};
use crate::trial::Failure;

/// For one exercise's `src/`.
const SOURCE_LIMIT: u64 = 1 << 20;

/// How far down to look for the exercises. Unpacking a zip file often adds a folder or two.
const SEARCH_DEPTH: usize = 3;

pub struct Submission {
    pub name: String,
    /// The folders that hold exercises. There should be exactly one.
    homes: Vec<PathBuf>,
}

impl Submission {
    /// They go by their folders' names, or by their whole paths if two names are the same.
    pub fn find_all(dirs: &[PathBuf], course: &Course) -> io::Result<Vec<Submission>> {
        let mut names = Vec::new();
        for dir in dirs {
            if !dir.is_dir() {
                let tip = "give a folder for each student; unpack any zip files first";
                return Err(refusal(format!("{dir:?} is not a folder"), tip));
            }
            let dir = path::absolute(dir)?;
            names.push(dir.file_name().unwrap_or(dir.as_os_str()).to_string_lossy().into_owned());
        }
        if names.iter().collect::<HashSet<&String>>().len() < names.len() {
            names = dirs.iter().map(|dir| dir.to_string_lossy().into_owned()).collect();
        }
        let submission =
            |(name, dir): (String, &PathBuf)| Submission { name, homes: homes(dir, course) };
        Ok(names.into_iter().zip(dirs).map(submission).collect())
    }

    /// Returns the files of the exercise's library, by their paths in `src/`.
    pub fn source(&self, exercise: &Exercise) -> Result<Files, Failure> {
        let missing = || {
            let report = format!("The submission has no exercises/{}/{ANSWER}.", exercise.name);
            Failure::new("missing", report)
        };
        let folder = match &self.homes[..] {
            [] => return Err(missing()),
            [home] => home.join(&exercise.name),
            _ => return Err(Failure::new("several copies", "Hand in one copy of the exercises.")),
        };
        if !is_real_folder(&folder) || !is_real_folder(&folder.join("src")) {
            return Err(missing());
        }
        let is_program = |path: &Path| path == Path::new("main.rs") || path == Path::new("bin");
        let source = files::read_tree(&folder.join("src"), &is_program, SOURCE_LIMIT)
            .map_err(|error| Failure::new("unreadable", format!("src/ can't be used: {error}.")))?;
        if !source.contains_key(Path::new("lib.rs")) {
            return Err(missing());
        }
        if exercise.is_untouched_in(&folder) { Err(Failure::untouched()) } else { Ok(source) }
    }
}

/// Returns the folders that hold exercises, at the first level of `dir` that has any.
fn homes(dir: &Path, course: &Course) -> Vec<PathBuf> {
    let is_home =
        |folder: &&PathBuf| course.exercises.iter().any(|it| folder.join(&it.name).is_dir());
    // The model solutions are in folders of the same names, and are not the student's.
    let may_hold_answers = |folder: &PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        is_real_folder(folder)
            && !name.starts_with('.')
            && !["solutions", "target", "__MACOSX"].contains(&&*name)
    };
    let mut level = vec![dir.to_path_buf()];
    for _ in 0..=SEARCH_DEPTH {
        let found: Vec<PathBuf> = level.iter().filter(is_home).cloned().collect();
        if let Some(usual) = found.iter().find(|it| **it == dir.join("exercises")) {
            return vec![usual.clone()];
        } else if !found.is_empty() {
            return found;
        }
        let entries = level.iter().flat_map(fs::read_dir).flatten().flatten();
        level = entries.map(|entry| entry.path()).filter(may_hold_answers).collect();
    }
    Vec::new()
}

/// A link is not followed, since it could lead to a solution, or to another student's work.
fn is_real_folder(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_dir())
}
