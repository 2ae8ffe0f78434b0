//! Copies of the course to work in, so that no test depends on what is in the real `src/` folders.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use assert_cmd::Command;
use hanoi_testing::course::{files, root};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-course");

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
    let copy = folder.path().join("cours d'été");
    stdout(tool(&root(), "handout").arg(&copy).args(args.split_whitespace()));
    (folder, copy)
}

/// A `cargo test` in the top folder has built every crate's binary already. One with `-p` has not.
pub fn binary(name: &str) -> PathBuf {
    let path = Path::new(BINARY).with_file_name(format!("{name}{EXE_SUFFIX}"));
    if !path.exists() {
        Command::new(env!("CARGO")).args(["build", "-p", name]).assert().success();
    }
    path
}

/// Returns every file under `folder`, with its contents and its time.
pub fn snapshot(folder: &Path) -> Vec<(PathBuf, Vec<u8>, SystemTime)> {
    let describe = |path: PathBuf| {
        let bytes = fs::read(&path).unwrap();
        let time = path.metadata().unwrap().modified().unwrap();
        (path, bytes, time)
    };
    files(folder).into_iter().map(describe).collect()
}

/// Returns a zip of these files.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
