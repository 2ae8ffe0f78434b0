//! A temporary copy of the exercises, into which other answers are put.

use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use toml_edit::{DocumentMut, Item};

use crate::course::{ANSWER, Course, Exercise, STUB};
use crate::files::{self, Files};

/// It is deleted when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new(workspace: &Files) -> io::Result<Scratch> {
        let scratch = Scratch(tempfile::tempdir()?);
        files::write_tree(&scratch.workspace(), workspace)?;
        Ok(scratch)
    }

    /// Puts in the files of an exercise's `src/`. Call this before any test, since the student's
    /// code could leave a link for it to write through.
    pub fn put(&self, exercise: &Exercise, source: &Files) -> io::Result<()> {
        files::write_tree(&self.folder_of(exercise).join("src"), source)
    }

    pub fn top(&self) -> &Path {
        self.0.path()
    }

    pub fn workspace(&self) -> PathBuf {
        self.top().join("exercises")
    }

    pub fn folder_of(&self, exercise: &Exercise) -> PathBuf {
        self.workspace().join(&exercise.name)
    }
}

/// Returns a workspace of these exercises, each at its stub. It uses the crates under `tools`.
pub fn workspace(course: &Course, exercises: &[&Exercise], tools: &Path) -> io::Result<Files> {
    let home = course.root.join("exercises");
    let mut clean = Files::new();
    let manifest = files::read_manifest(&home.join("Cargo.toml"))?;
    clean.insert("Cargo.toml".into(), for_scratch(manifest, &tools.join("exercises")).into_bytes());
    clean.insert("Cargo.lock".into(), files::read_text(&home.join("Cargo.lock"))?.into_bytes());
    // With no README, a report does not speak of hints, which the student's copy may lack.
    let is_needless = |path: &Path| !path.starts_with("tests");
    for exercise in exercises {
        let folder = Path::new(&exercise.name);
        for (path, contents) in files::read_tree(&exercise.folder, &is_needless, u64::MAX)? {
            clean.insert(folder.join(path), contents);
        }
        clean.insert(folder.join(ANSWER), exercise.stub()?.into_bytes());
        // By the stub, the tutor knows which functions were given.
        clean.insert(folder.join(STUB), exercise.stub()?.into_bytes());
        // Cargo would build an exercise's program along with its test, but it is not needed.
        let mut manifest = files::read_manifest(&exercise.folder.join("Cargo.toml"))?;
        manifest.remove("bin");
        clean.insert(folder.join("Cargo.toml"), manifest.to_string().into_bytes());
    }
    Ok(clean)
}

/// Rewrites the paths of a workspace's dependencies, so that they lead to where they would from
/// `home`.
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
