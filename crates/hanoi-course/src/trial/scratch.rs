//! A temporary copy of the exercises, into which other answers are put.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use toml_edit::{DocumentMut, Item};

use crate::course::{ANSWER, Course, Exercise, STUB};
use crate::files::{self, Files};
use crate::trial::tester::Tester;

pub struct Scratch {
    folder: TempDir,
    /// Where cargo builds.
    target: PathBuf,
    /// The workspace, with each exercise at its stub.
    clean: Files,
}

impl Scratch {
    pub fn new(course: &Course, exercises: &[&Exercise], target: PathBuf) -> io::Result<Scratch> {
        let home = course.root.join("exercises");
        let mut clean = Files::new();
        let manifest = for_scratch(files::read_manifest(&home.join("Cargo.toml"))?, &home);
        clean.insert("Cargo.toml".into(), manifest.into_bytes());
        clean.insert("Cargo.lock".into(), files::read_text(&home.join("Cargo.lock"))?.into_bytes());
        let is_no_test =
            |path: &Path| !path.starts_with("tests") && path != Path::new("Cargo.toml");
        for exercise in exercises {
            let folder = Path::new(&exercise.name);
            for (path, contents) in files::read_tree(&exercise.folder, &is_no_test, u64::MAX)? {
                clean.insert(folder.join(path), contents);
            }
            clean.insert(folder.join(ANSWER), exercise.stub()?.into_bytes());
            // By the stub, the tutor knows which functions were given.
            clean.insert(folder.join(STUB), exercise.stub()?.into_bytes());
            // Cargo builds an exercise's program along with its test, but the program is not needed.
            if exercise.folder.join("src/main.rs").exists() {
                clean.insert(folder.join("src/main.rs"), b"fn main() {}\n".to_vec());
            }
        }
        let scratch = Scratch { folder: tempfile::tempdir()?, target, clean };
        scratch.reset()?;
        Ok(scratch)
    }

    /// Starts afresh. Nothing that an answer has written here, or to its temporary folder, is left.
    pub fn reset(&self) -> io::Result<()> {
        let folder = self.folder.path();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            let removed = if entry.file_type()?.is_dir() {
                fs::remove_dir_all(&path)
            } else {
                fs::remove_file(&path)
            };
            removed.map_err(files::about(&path))?;
        }
        fs::create_dir_all(folder.join("tmp")).map_err(files::about(folder))?;
        for (path, contents) in &self.clean {
            files::write(&self.workspace().join(path), contents)?;
        }
        Ok(())
    }

    /// Puts in the files of an exercise's `src/`.
    pub fn put(&self, exercise: &Exercise, source: &Files) -> io::Result<()> {
        for (path, contents) in source {
            files::write(&self.folder_of(exercise).join("src").join(path), contents)?;
        }
        Ok(())
    }

    pub fn workspace(&self) -> PathBuf {
        self.folder.path().join("exercises")
    }

    pub fn folder_of(&self, exercise: &Exercise) -> PathBuf {
        self.workspace().join(&exercise.name)
    }

    pub fn tester(&self) -> Tester {
        let mut tester = Tester::new();
        tester.target = Some(self.target.clone());
        tester.temporary = Some(self.folder.path().join("tmp"));
        tester
    }
}

/// Rewrites the paths of a workspace's dependencies, so that the manifest works outside `home`.
fn for_scratch(mut manifest: DocumentMut, home: &Path) -> String {
    if let Some(dependencies) = manifest["workspace"]["dependencies"].as_table_like_mut() {
        for (_, dependency) in dependencies.iter_mut() {
            if let Some(path) = dependency.get("path").and_then(Item::as_str) {
                dependency["path"] = toml_edit::value(&*home.join(path).to_string_lossy());
            }
        }
    }
    // Nobody debugs these builds, and one student's code is nothing like the last one's.
    manifest["profile"]["dev"]["debug"] = toml_edit::value(false);
    manifest["profile"]["dev"]["incremental"] = toml_edit::value(false);
    manifest.to_string()
}
