//! Copies of the course to work in, so that no test depends on what is in the real `src/` folders.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-course");

pub fn course() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_path_buf()
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(course().join(path)).unwrap().replace("\r\n", "\n")
}

pub fn write(path: impl AsRef<Path>, text: &str) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

pub fn solution(exercise: &str) -> String {
    read(format!("solutions/{exercise}/src/lib.rs"))
}

/// Returns `hanoi-course` with these arguments, to be run in `folder`.
pub fn tool(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace()).current_dir(folder);
    command.env_remove("CLICOLOR_FORCE").env_remove("CARGO_TARGET_DIR");
    command
}

#[track_caller]
pub fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[track_caller]
pub fn refused(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap()
}

/// Makes a handout with these arguments, under a path with a space and an accent.
pub fn handout(args: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("cours d'été");
    stdout(tool(&course(), "handout").arg(&root).args(args.split_whitespace()));
    (folder, root)
}
