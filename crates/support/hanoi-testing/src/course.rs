//! The files of the course that is being tested.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Returns the course's top folder.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap().to_path_buf()
}

/// Reads a text file, with `\n` for each line end. A relative path starts at the top folder.
#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.replace("\r\n", "\n")
}

/// Writes a text file, and first makes the folders that it needs.
pub fn write(path: impl AsRef<Path>, text: &str) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Returns the files under `folder` in order, but for those in a build folder.
pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let walk = WalkDir::new(root().join(folder)).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.file_name() != "target").map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// Returns the folder names of the course's own exercises in order, such as `04-string`.
pub fn exercises() -> Vec<String> {
    let mut stubs = files("exercises");
    stubs.retain(|file| file.ends_with(".stub.rs") && !is_instructors(file));
    let folders = stubs.iter().map(|stub| stub.parent().unwrap().file_name().unwrap());
    folders.map(|name| name.to_string_lossy().into()).collect()
}

/// Returns whether `file` lies in the folder of an exercise that an instructor has added. The rules
/// for the course's own pages don't hold for those.
pub fn is_instructors(file: &Path) -> bool {
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let number = folder.split('-').next().and_then(|number| number.parse::<u32>().ok());
    number.is_some_and(|number| (23..=50).contains(&number))
}

/// Returns the folder name of the exercise whose number `text` starts with.
#[track_caller]
pub fn exercise(text: &str) -> String {
    exercises().into_iter().find(|name| name[..2] == text[..2]).expect(text)
}

/// Returns an exercise's stub.
pub fn stub(exercise: &str) -> String {
    read(format!("exercises/{exercise}/.stub.rs"))
}

/// Returns an exercise's model solution.
pub fn solution(exercise: &str) -> String {
    read(format!("solutions/{exercise}/src/lib.rs"))
}

/// Returns the model solution with one thing changed.
#[track_caller]
pub fn solution_with(exercise: &str, right: &str, wrong: &str) -> String {
    let source = solution(exercise);
    assert!(source.contains(right), "no {right:?} in the solution of {exercise}");
    source.replacen(right, wrong, 1)
}
