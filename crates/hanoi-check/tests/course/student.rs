//! A scratch copy of the exercises, so that no test depends on what is in the real `src/` folders.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

pub fn course() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_path_buf()
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(course().join(path)).unwrap().replace("\r\n", "\n")
}

pub fn folders() -> Vec<String> {
    let entries = fs::read_dir(course().join("exercises")).unwrap().map(Result::unwrap);
    let exercises = entries.filter(|entry| entry.path().join(".stub.rs").exists());
    let mut folders: Vec<String> =
        exercises.map(|it| it.file_name().into_string().unwrap()).collect();
    folders.sort();
    folders
}

pub fn stub(folder: &str) -> String {
    read(format!("exercises/{folder}/.stub.rs"))
}

pub fn solution(folder: &str) -> String {
    read(format!("solutions/{folder}/src/lib.rs"))
}

/// Returns the model solution with one thing changed.
#[track_caller]
pub fn solution_with(folder: &str, right: &str, wrong: &str) -> String {
    let source = solution(folder);
    assert!(source.contains(right), "no {right:?} in the solution of {folder}");
    source.replacen(right, wrong, 1)
}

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
        // A JSON string is also a TOML string.
        let crates = serde_json::to_string(&course().join("crates")).unwrap();
        let manifest =
            read("exercises/Cargo.toml").replace("\"../crates", crates.trim_end_matches('"'));
        self.write("Cargo.toml", &manifest);
        self.write("Cargo.lock", &read("exercises/Cargo.lock"));
        for folder in folders() {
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
        let path = self.exercises.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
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
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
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
