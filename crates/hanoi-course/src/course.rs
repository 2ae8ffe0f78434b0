//! Finds the course and its exercises on disk.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use hanoi_towers::cli::refusal;

use crate::files;

/// The student's answer, in an exercise's folder.
pub const ANSWER: &str = "src/lib.rs";

/// A copy of the answer as it was handed out. A folder that has one is an exercise.
pub const STUB: &str = ".stub.rs";

pub struct Course {
    pub root: PathBuf,
    /// In order, and at least one.
    pub exercises: Vec<Exercise>,
}

#[derive(PartialEq, Eq)]
pub struct Exercise {
    /// Such as `04-string`.
    pub name: String,
    pub folder: PathBuf,
}

impl Course {
    /// Looks in the current folder, and in those around it.
    pub fn find() -> io::Result<Course> {
        let here = env::current_dir()?;
        let is_course = |folder: &&Path| {
            folder.join("exercises/Cargo.toml").is_file()
                && folder.join("crates/hanoi-check").is_dir()
        };
        let not_found = || {
            let tip =
                "go to the course's folder, which holds `exercises` and `crates`, and try again";
            refusal("this folder is not inside a copy of the course", tip)
        };
        let root = here.ancestors().find(is_course).ok_or_else(not_found)?.to_path_buf();

        let mut exercises = Vec::new();
        for entry in fs::read_dir(root.join("exercises"))? {
            let (name, folder) = entry.map(|entry| (entry.file_name(), entry.path()))?;
            if folder.join(STUB).is_file() {
                exercises.push(Exercise { name: name.to_string_lossy().into_owned(), folder });
            }
        }
        exercises.sort_by(|a, b| a.name.cmp(&b.name));
        if exercises.is_empty() {
            let tip = "copy the course again, and include the files whose names start with a dot";
            return Err(refusal(format!("no folder in `exercises` has its {STUB}"), tip));
        }
        Ok(Course { root, exercises })
    }

    /// Returns the exercise for `4`, `04`, `string` or `04-string`, also at the end of a path.
    pub fn exercise(&self, text: &str) -> io::Result<&Exercise> {
        let wanted = Path::new(text.trim()).file_name().unwrap_or_default().to_string_lossy();
        let is_wanted = |exercise: &&Exercise| {
            let title = exercise.name.split_once('-').map_or("", |(_, title)| title);
            let is_number = format!("{wanted:0>2}") == exercise.number();
            is_number || [&exercise.name, title].iter().any(|it| it.eq_ignore_ascii_case(&wanted))
        };
        self.exercises.iter().find(is_wanted).ok_or_else(|| {
            let names: Vec<&str> = self.exercises.iter().map(|it| it.name.as_str()).collect();
            let tip = format!("give the number or the name of one of these: {}", names.join(", "));
            refusal(format!("there is no exercise {text:?}"), tip)
        })
    }

    /// Returns the named exercises in the course's order, or all of them if none is named.
    pub fn select(&self, names: &[String]) -> io::Result<Vec<&Exercise>> {
        let named: Vec<&Exercise> =
            names.iter().map(|it| self.exercise(it)).collect::<Result<_, _>>()?;
        Ok(self.exercises.iter().filter(|it| names.is_empty() || named.contains(it)).collect())
    }

    /// Returns where the model solution is, from the top folder, unless this is a handout.
    pub fn solution(&self, exercise: &Exercise) -> Option<String> {
        let path = format!("solutions/{}/{ANSWER}", exercise.name);
        self.root.join(&path).is_file().then_some(path)
    }
}

impl Exercise {
    /// Such as `04`.
    pub fn number(&self) -> &str {
        self.name.split('-').next().unwrap_or_default()
    }

    pub fn readme(&self) -> io::Result<String> {
        files::read_text(&self.folder.join("README.md"))
    }

    pub fn is_optional(&self) -> bool {
        self.readme()
            .is_ok_and(|text| text.lines().next().is_some_and(|it| it.contains("(optional)")))
    }

    pub fn stub(&self) -> io::Result<String> {
        files::read_text(&self.folder.join(STUB))
    }

    /// Whether the answer in `folder`, which is a copy of this exercise, is still the stub.
    pub fn is_untouched_in(&self, folder: &Path) -> bool {
        let answer = files::read_text(&folder.join(ANSWER));
        matches!((answer, self.stub()), (Ok(answer), Ok(stub)) if answer == stub)
    }
}
