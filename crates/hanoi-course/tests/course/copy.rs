//! Copies of the course to work in, so that no test depends on what is in the real `src/` folders.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::SystemTime;

use assert_cmd::Command;
use hanoi_testing::course::{files, root};
use hanoi_testing::{CommandBuilder, Terminal};

/// Returns `hanoi-course` with these arguments, to be run in `folder`.
pub fn tool(folder: &Path, args: &str) -> Command {
    let mut words = args.split_whitespace();
    let mut command = Command::new(binary("hanoi-course"));
    command.args(words.next()).current_dir(folder);
    if args.starts_with("grade") && !cfg!(target_os = "linux") {
        command.arg("--unconfined");
    }
    command.args(words).env_remove("CLICOLOR_FORCE").env_remove("CARGO_TARGET_DIR");
    command.env("HANOI_TIME_LIMIT", "12");
    command
}

/// Returns `hanoi-course` with these arguments, to be run in `folder` in a [`Terminal`].
pub fn for_terminal(folder: &Path, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(binary("hanoi-course"));
    command.args(args.split(' '));
    command.cwd(folder);
    command.env("HANOI_TIME_LIMIT", "12");
    command.env_remove("CARGO_TARGET_DIR");
    command
}

pub fn in_terminal(folder: &Path, args: &str) -> Terminal {
    Terminal::spawn(for_terminal(folder, args), (80, 24))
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

/// Returns the path of one of the five commands, as built from the source that is there now.
pub fn binary(name: &str) -> PathBuf {
    static BUILT: Once = Once::new();
    let folder = Path::new(env!("CARGO_BIN_EXE_hanoi-course")).parent().unwrap();
    // After a `cargo test` in the top folder this finds nothing to do. After one with `-p` it does.
    BUILT.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--no-run", "--workspace", "--target-dir"]);
        cargo.arg(folder.parent().unwrap()).current_dir(root());
        if folder.ends_with("release") {
            cargo.arg("--release");
        }
        cargo.assert().success();
    });
    folder.join(format!("{name}{EXE_SUFFIX}"))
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
