//! A scratch copy of the exercises, so that no test depends on what is in the real `src/` folders.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use hanoi_testing::course::{self, exercises, read, stub};

/// Has the one scratch copy to itself. Its build folder is kept, so that later runs are quick.
pub struct Student {
    pub exercises: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Student {
    pub fn new() -> Student {
        static TURN: Mutex<()> = Mutex::new(());
        static COPIED: Once = Once::new();
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let exercises = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student/exercises");
        let student = Student { exercises, _turn: turn };
        COPIED.call_once(|| student.copy_exercises());
        student
    }

    fn copy_exercises(&self) {
        let mut manifest: toml_edit::DocumentMut = read("exercises/Cargo.toml").parse().unwrap();
        for name in ["hanoi-check", "hanoi-towers", "hanoi-viz"] {
            let path = course::root().join("crates").join(name);
            manifest["workspace"]["dependencies"][name]["path"] = path.to_str().unwrap().into();
        }
        self.write("Cargo.toml", &manifest.to_string());
        self.write("Cargo.lock", &read("exercises/Cargo.lock"));
        for folder in exercises() {
            let test = format!("tests/{}.rs", folder[3..].replace('-', "_"));
            for file in ["Cargo.toml", &test].map(|file| format!("{folder}/{file}")) {
                self.write(&file, &read(format!("exercises/{file}")));
            }
            self.write(&format!("{folder}/src/lib.rs"), &stub(&folder));
            if read(format!("exercises/{folder}/Cargo.toml")).contains("[[bin]]") {
                self.write(&format!("{folder}/src/main.rs"), "fn main() {}");
            }
        }
    }

    pub fn write(&self, path: &str, text: &str) {
        course::write(self.exercises.join(path), text);
    }

    /// Saves `source` as the answer, and returns a cargo command for the exercise's folder.
    pub fn cargo(&self, folder: &str, source: &str, args: &str) -> Command {
        self.write(&format!("{folder}/src/lib.rs"), source);
        let mut command = Command::new(env!("CARGO"));
        command.args(args.split(' ')).current_dir(self.exercises.join(folder));
        command.env("CARGO_TARGET_DIR", self.exercises.join("target"));
        command.env("RUST_BACKTRACE", "1").env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn test(&self, folder: &str, source: &str) -> Option<String> {
        report(&mut self.cargo(folder, source, "test"))
    }
}

/// Runs a `cargo test`. Returns `None` if it passes, and else its report, which must fit a screen.
#[track_caller]
pub fn report(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if output.status.success() {
        assert!(stdout.contains("test result: ok. 1 passed"), "{stdout}");
        return None;
    }
    assert!(stdout.contains("test result: FAILED. 0 passed; 1 failed"), "{stdout}{stderr}");
    let report =
        stdout.split_once(" stdout ----\n").unwrap().1.split_once("\nfailures:").unwrap().0;
    let report = report.trim_end();
    assert!(report.lines().count() <= 24, "{report}");
    // A command is never folded, so that it can be copied.
    let fits = |line: &str| line.chars().count() <= 80 || line.starts_with("cargo run");
    assert!(report.lines().all(fits), "{report}");
    Some(report.to_string())
}

#[track_caller]
pub fn assert_says(report: Option<String>, name: &str, phrase: &str) {
    let report = report.unwrap_or_else(|| panic!("it passed, where error[{name}] was due"));
    let flowing = report.split_whitespace().collect::<Vec<&str>>().join(" ");
    assert!(report.starts_with(&format!("error[{name}]")), "no error[{name}] in:\n{report}");
    assert!(flowing.contains(phrase), "no {phrase:?} in:\n{report}");
}

/// Returns the line that a report's first `-->` points at.
pub fn first_line(report: &str) -> Option<usize> {
    let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    place.split(':').nth(1)?.parse().ok()
}
