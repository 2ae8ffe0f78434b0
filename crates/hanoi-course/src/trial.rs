//! Builds one exercise and runs its test.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use serde_json::Value;

use crate::course::Exercise;
use crate::job::{self, Finished, Meanwhile};

/// For a build that may have to fetch and compile the tests' libraries first.
pub const FIRST_BUILD: Duration = Duration::from_secs(600);

/// A test stops a student's code by itself, and much sooner. This is for when that fails.
const TEST_LIMIT: Duration = Duration::from_secs(300);

/// A beginner is best served by the first errors, which also cause many of the later ones.
const SHOWN_ERRORS: usize = 2;

/// Why an exercise does not pass.
#[derive(Clone, Debug)]
pub struct Failure {
    /// A few words, such as `first-call` or `does not compile`.
    pub reason: String,
    /// All there is to say. It may have colour codes.
    pub report: String,
}

pub type Outcome = Result<(), Failure>;

impl Failure {
    pub const NOT_STARTED: &str = "not-started";

    pub fn new(reason: &str, report: impl Into<String>) -> Failure {
        Failure { reason: reason.to_string(), report: report.into() }
    }

    pub fn untouched() -> Failure {
        Failure::new(Failure::NOT_STARTED, "src/lib.rs is as it was handed out.")
    }
}

/// Runs trials, and remembers what the last one built.
pub struct Bench {
    pub build_limit: Duration,
    /// Where cargo builds, if not in its usual place.
    pub target: Option<PathBuf>,
    built: Vec<PathBuf>,
}

impl Bench {
    pub fn new() -> Bench {
        Bench { build_limit: FIRST_BUILD, target: None, built: Vec::new() }
    }

    /// Tests the exercise in `folder`. The outer error is for trouble that is not the answer's.
    pub fn trial(&mut self, folder: &Path, meanwhile: Meanwhile<'_>) -> io::Result<Outcome> {
        let mut cargo = self.cargo(folder, "test");
        cargo.args(["--no-run", "--message-format=json-diagnostic-rendered-ansi"]);
        let build = job::run(cargo, self.build_limit, meanwhile)?;
        let tests = match self.read_build(&build, folder) {
            Ok(tests) => tests,
            Err(failure) => return Ok(Err(failure)),
        };

        for test in tests {
            let mut command = Command::new(test);
            command.arg("--color=never").current_dir(folder);
            command
                .env("CLICOLOR_FORCE", "1")
                .env_remove("NO_COLOR")
                .env_remove("RUST_TEST_NOCAPTURE");
            if let Err(failure) = read_test(&job::run(command, TEST_LIMIT, meanwhile)?) {
                return Ok(Err(failure));
            }
        }
        Ok(Ok(()))
    }

    /// Builds several exercises at once, on every core, so that their trials find little to do.
    /// Whatever goes wrong here goes wrong again in the trial, which reports it.
    pub fn build_ahead(&self, workspace: &Path, exercises: &[&Exercise]) -> io::Result<()> {
        let mut cargo = self.cargo(workspace, "build");
        cargo.args(["--tests", "--keep-going"]);
        cargo.args(exercises.iter().map(|exercise| format!("--package=ex{}", exercise.name)));
        job::run(cargo, self.build_limit, &mut || Ok(())).map(drop)
    }

    fn cargo(&self, folder: &Path, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.arg(subcommand).current_dir(folder);
        if let Some(target) = &self.target {
            // Nobody debugs these builds, and one student's code is nothing like the last one's.
            cargo.arg("--target-dir").arg(target);
            cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
        }
        cargo
    }

    /// Deletes what the last trial built from the exercise. Cargo goes by files' times, which can
    /// be wrong; after this it has no choice but to build again.
    pub fn forget_build(&mut self) {
        for file in self.built.drain(..) {
            // A file that is gone already can't be used again either.
            let _ = fs::remove_file(file);
        }
    }

    /// Returns the test programs that cargo made.
    fn read_build(&mut self, build: &Finished, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
        let (mut tests, mut errors) = (Vec::new(), Vec::new());
        self.built.clear();
        for message in build.stdout.lines().flat_map(serde_json::from_str::<Value>) {
            let path = |value: &Value| value.as_str().map(PathBuf::from);
            let package = path(&message["manifest_path"]).unwrap_or_default();
            if package.parent().and_then(Path::file_name) == folder.file_name() {
                self.built
                    .extend(message["filenames"].as_array().into_iter().flatten().flat_map(path));
            }
            if message["profile"]["test"] == true {
                tests.extend(path(&message["executable"]));
            }
            if message["message"]["level"] == "error" {
                errors.extend(message["message"]["rendered"].as_str().map(String::from));
            }
        }
        errors.truncate(SHOWN_ERRORS);
        match build.succeeded {
            Some(true) if !tests.is_empty() => Ok(tests),
            Some(true) => Err(Failure::new("no-result", "The exercise has no test.")),
            Some(false) if errors.is_empty() => {
                Err(Failure::new("does not compile", &build.stderr))
            }
            Some(false) => Err(Failure::new("does not compile", errors.concat())),
            None => {
                let report = format!("The compiler had not finished after {:?}.", self.build_limit);
                Err(Failure::new("compiler ran out of time", report))
            }
        }
    }
}

/// A pass has to be stated in so many words. A test that ends in any other way has failed.
fn read_test(test: &Finished) -> Outcome {
    let result = test.stdout.lines().rev().find_map(|line| line.strip_prefix("test result: ok. "));
    if test.succeeded == Some(true) && result.is_some_and(|counts| !counts.starts_with("0 ")) {
        return Ok(());
    }
    let captured = test.stdout.split_once(" stdout ----\n").map(|(_, rest)| rest);
    let Some((report, _)) = captured.and_then(|rest| rest.rsplit_once("\nfailures:\n")) else {
        return Err(Failure::new("no-result", "The test ended without a result."));
    };
    let name = report.split_once("error[").and_then(|(_, rest)| rest.split_once(']'));
    Err(Failure::new(name.map_or("test failed", |(name, _)| name), report.trim_end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_stated_pass_with_a_clean_exit_is_a_pass() {
        let pass = "test result: ok. 1 passed; 0 failed\n";
        for (succeeded, stdout, reason) in [
            (Some(true), pass, None),
            (Some(true), "running 1 test\n", Some("no-result")),
            (Some(true), "test result: ok. 0 passed; 0 failed\n", Some("no-result")),
            (Some(false), pass, Some("no-result")),
            (None, pass, Some("no-result")),
            (Some(false), "---- it stdout ----\nerror[format]: no\n\nfailures:\n", Some("format")),
        ] {
            let test = Finished { succeeded, stdout: stdout.to_string(), stderr: String::new() };
            assert_eq!(read_test(&test).err().map(|it| it.reason).as_deref(), reason, "{stdout}");
        }
    }
}
