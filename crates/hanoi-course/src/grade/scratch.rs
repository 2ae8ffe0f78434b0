//! A temporary copy of the instructor's exercises, into which each answer is put in turn.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use hanoi_towers::cli::refusal;
use tempfile::TempDir;

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::trial::{Bench, Outcome};

pub struct Scratch {
    folder: TempDir,
    bench: Bench,
}

impl Scratch {
    /// Also builds the tests' libraries, so that no student's time limit has to cover that.
    pub fn new(
        course: &Course,
        exercises: &[&Exercise],
        build_limit: Duration,
    ) -> io::Result<Scratch> {
        let mut scratch = Scratch { folder: tempfile::tempdir()?, bench: Bench::new() };
        scratch.bench.target = Some(scratch.path("target"));

        let read = |name: &str| files::read_text(&course.root.join("exercises").join(name));
        // A JSON string is also a TOML string, and this one is left open for the rest of the path.
        let crates = serde_json::to_string(&course.root.join("crates"))?;
        let manifest = read("Cargo.toml")?.replace("\"../crates", &crates[..crates.len() - 1]);
        files::write(&scratch.path("Cargo.toml"), manifest)?;
        files::write(&scratch.path("Cargo.lock"), read("Cargo.lock")?)?;
        let is_no_test =
            |path: &Path| !path.starts_with("tests") && path != Path::new("Cargo.toml");
        for exercise in exercises {
            for (path, contents) in files::read_tree(&exercise.folder, &is_no_test, u64::MAX)? {
                files::write(&scratch.path(&exercise.name).join(path), contents)?;
            }
            scratch
                .put(exercise, &Files::from([("lib.rs".into(), exercise.stub()?.into_bytes())]))?;
        }

        // If not even a stub gets a proper report, the whole class would unfairly score 0.
        let outcome = scratch.test(exercises[0])?;
        if let Some(failure) = outcome.err().filter(|it| !it.report.contains("README.md")) {
            let problem = format!("the course's own tests don't run here:\n{}", failure.report);
            return Err(refusal(problem, "get `cargo test` in `exercises` to run, and try again"));
        }
        scratch.bench.build_limit = build_limit;
        Ok(scratch)
    }

    /// Puts in one student's answers. Each of them must then be given to [`Scratch::test`].
    pub fn load(&self, answers: &[(&Exercise, &Files)]) -> io::Result<()> {
        answers.iter().try_for_each(|(exercise, source)| self.put(exercise, source))?;
        let exercises: Vec<&Exercise> = answers.iter().map(|&(exercise, _)| exercise).collect();
        if exercises.len() > 1 {
            self.bench.build_ahead(self.folder.path(), &exercises)
        } else {
            Ok(())
        }
    }

    /// Tests the answer that is in place, and then deletes its build.
    pub fn test(&mut self, exercise: &Exercise) -> io::Result<Outcome> {
        let outcome = self.bench.trial(&self.path(&exercise.name), &mut || Ok(()))?;
        self.bench.forget_build();
        Ok(outcome)
    }

    /// Replaces all of the exercise's `src/`, so that no file of the last student's stays behind.
    fn put(&self, exercise: &Exercise, source: &Files) -> io::Result<()> {
        let src = self.path(&exercise.name).join("src");
        if src.exists() {
            fs::remove_dir_all(&src).map_err(files::about(&src))?;
        }
        for (path, contents) in source {
            files::write(&src.join(path), contents)?;
        }
        // Cargo builds an exercise's program along with its test, but the program is not graded.
        if exercise.folder.join("src/main.rs").exists() {
            files::write(&src.join("main.rs"), "fn main() {}\n")?;
        }
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}
