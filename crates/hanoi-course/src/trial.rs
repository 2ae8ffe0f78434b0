//! Builds one exercise and runs its test.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use owo_colors::OwoColorize;

use crate::course::Exercise;
use crate::job::{self, Finished, Meanwhile};
use crate::outcome::{COMPILER_TIME, CompilerWarning, DOES_NOT_COMPILE, Outcome};

/// For a build that may have to fetch and compile the tests' libraries first.
pub const FIRST_BUILD: Duration = Duration::from_secs(600);

/// A test stops a student's code by itself, and much sooner. This is for when that fails.
pub const TEST_LIMIT: Duration = Duration::from_secs(300);

/// A beginner is best served by the first errors, which also cause many of the later ones.
const SHOWN_ERRORS: usize = 2;

pub enum Build {
    Done(Built),
    Failed(Outcome),
}

pub struct Built {
    /// Runs the exercise's test.
    pub test: Command,
    warnings: Vec<CompilerWarning>,
}

/// Runs trials, and remembers what the last one built.
pub struct Bench {
    pub build_limit: Duration,
    /// Where cargo builds, if not in its usual place.
    pub target: Option<PathBuf>,
    /// The temporary folder for a test, if not the usual one.
    pub temporary: Option<PathBuf>,
    built: Vec<PathBuf>,
}

impl Bench {
    pub fn new() -> Bench {
        Bench { build_limit: FIRST_BUILD, target: None, temporary: None, built: Vec::new() }
    }

    /// Tests the exercise in `folder`. An error is trouble that is not the answer's.
    pub fn trial(&mut self, folder: &Path, meanwhile: Meanwhile<'_>) -> io::Result<Outcome> {
        let Built { test, warnings } = match self.build(folder, meanwhile)? {
            Build::Done(built) => built,
            Build::Failed(outcome) => return Ok(outcome),
        };
        let outcome = Outcome::of_test(&job::run(test, TEST_LIMIT, meanwhile)?);
        Ok(Outcome { compiler_warnings: warnings, ..outcome })
    }

    pub fn build(&mut self, folder: &Path, meanwhile: Meanwhile<'_>) -> io::Result<Build> {
        let mut cargo = self.cargo(folder, "test");
        cargo.args(["--no-run", "--message-format=json-diagnostic-rendered-ansi"]);
        let build = job::run(cargo, self.build_limit, meanwhile)?;
        Ok(self.read_build(&build, folder))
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
            cargo.arg("--target-dir").arg(target);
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

    fn read_build(&mut self, build: &Finished, folder: &Path) -> Build {
        let mut test = None;
        let mut errors = Vec::new();
        let mut has_faulty_line = false;
        let mut warnings = Vec::new();
        self.built.clear();
        for message in Message::parse_stream(build.stdout.as_bytes()).flatten() {
            match message {
                Message::CompilerArtifact(artifact) => {
                    let package = artifact.manifest_path.as_std_path().parent();
                    if package.and_then(Path::file_name) == folder.file_name() {
                        self.built.extend(artifact.filenames.into_iter().map(PathBuf::from));
                    }
                    if artifact.profile.test && test.is_none() {
                        test = artifact.executable;
                    }
                }
                Message::CompilerMessage(said) => match said.message.level {
                    DiagnosticLevel::Error => {
                        has_faulty_line |= !said.message.spans.is_empty();
                        errors.extend(said.message.rendered.as_deref().map(without_cargo_add));
                    }
                    DiagnosticLevel::Warning => warnings.extend(warning(said.message)),
                    _ => {}
                },
                _ => {}
            }
        }
        errors.truncate(SHOWN_ERRORS);
        Build::Failed(match (build.succeeded, test) {
            (Some(true), Some(program)) => {
                let mut test = Command::new(program);
                test.arg("--color=never").current_dir(folder).env("CLICOLOR_FORCE", "1");
                test.env_remove("NO_COLOR").env_remove("RUST_TEST_NOCAPTURE");
                if let Some(folder) = &self.temporary {
                    test.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
                }
                return Build::Done(Built { test, warnings });
            }
            (Some(true), None) => Outcome::failed("no-result", "The exercise has no test."),
            (Some(false), _) if has_faulty_line => {
                Outcome::failed(DOES_NOT_COMPILE, errors.concat())
            }
            (Some(false), _) => {
                Outcome::doubtful(DOES_NOT_COMPILE, errors.concat() + &build.stderr)
            }
            (None, _) => {
                let report = format!("The compiler had not finished after {:?}.", self.build_limit);
                Outcome::failed(COMPILER_TIME, report)
            }
        })
    }
}

/// Returns `None` for a warning about no line, such as the count of the others.
fn warning(said: Diagnostic) -> Option<CompilerWarning> {
    let line = said.spans.iter().find(|span| span.is_primary)?.line_start;
    let brief = format!("{} line {line}: {}", "warning:".yellow().bold(), said.message);
    Some(CompilerWarning { brief, whole: said.rendered? })
}

/// A crate that a student adds is not there when their answer is graded.
fn without_cargo_add(error: &str) -> String {
    let advice = "  = note: if that is a crate, the course does not have it. An answer may use only std,\n          \
                  and the crates that the exercise came with.";
    let lines = error.lines().map(|line| if line.contains("`cargo add ") { advice } else { line });
    lines.map(|line| format!("{line}\n")).collect()
}
