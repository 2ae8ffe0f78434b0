//! Builds one exercise and runs its test.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use hanoi_check::tutor::exchange::{Reply, Request};
use hanoi_trace::cargo::{self, Artifact, Diagnostic};
use hanoi_trace::process::{Ended, Limit, Meanwhile};

use super::confinement::Confinement;
use super::job;
use super::outcome::{Finding, Outcome};
use crate::compile_error;

/// For a build that may have to fetch and compile the tests' libraries first.
pub const FIRST_BUILD: Duration = Duration::from_secs(600);

/// A test stops a student's code by itself, and much sooner. This is for when that fails.
const TEST_LIMIT: Duration = Duration::from_secs(300);

/// How far a request to a test has got.
pub enum Asked {
    /// The test has run, and has perhaps replied.
    Ran {
        reply: Option<Reply>,
        succeeded: bool,
        compiler_warnings: Vec<Diagnostic>,
    },
    NotBuilt(Outcome),
}

/// Runs trials, and remembers what the last one built.
pub struct Tester {
    pub build_limit: Duration,
    /// The whole environment of the build and the test, if not this program's own.
    pub environment: Option<BTreeMap<OsString, OsString>>,
    pub confinement: Option<Confinement>,
    pub(super) built: Vec<PathBuf>,
}

impl Tester {
    pub fn new() -> Tester {
        Tester { build_limit: FIRST_BUILD, environment: None, confinement: None, built: Vec::new() }
    }

    /// Tests the exercise in `folder`. An error is trouble that is not the answer's.
    pub fn trial(&mut self, folder: &Path, meanwhile: Meanwhile<'_>) -> io::Result<Outcome> {
        Ok(match self.ask(folder, Request::Verdict, meanwhile)? {
            Asked::Ran { reply, succeeded, compiler_warnings } => {
                Outcome { compiler_warnings, ..Outcome::of_test(reply, succeeded) }
            }
            Asked::NotBuilt(outcome) => outcome,
        })
    }

    /// Builds the exercise in `folder`, and puts `request` to its test.
    pub fn ask(
        &mut self,
        folder: &Path,
        request: Request,
        meanwhile: Meanwhile<'_>,
    ) -> io::Result<Asked> {
        let (build, program) = self.build(folder, meanwhile)?;
        let Some(program) = program else {
            return self.failure_of(&build).map(Asked::NotBuilt);
        };

        let mut test = self.in_folder(Command::new(program), folder);
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        request.send(&mut test, &file);
        let confinement = self.confinement.as_ref().map(|limits| limits.with_writable(&file));
        let succeeded = job::run(test, confinement.as_ref(), TEST_LIMIT, meanwhile)?.succeeded;
        let mut compiler_warnings = cargo::diagnostics(&build.stdout, "warning");
        compiler_warnings.retain(|warning| warning.line.is_some());
        Ok(Asked::Ran { reply: Reply::read(&file), succeeded, compiler_warnings })
    }

    /// Returns the explained error, if the answer in `folder` doesn't compile. It runs no test.
    pub fn compile_error(&mut self, folder: &Path) -> io::Result<Option<String>> {
        let (build, _) = self.build(folder, &mut || Ok(()))?;
        compile_error::explain(&cargo::diagnostics(&build.stdout, "error"))
    }

    /// Returns how cargo ended, and the test's program if all was built.
    fn build(
        &mut self,
        folder: &Path,
        meanwhile: Meanwhile<'_>,
    ) -> io::Result<(Ended, Option<PathBuf>)> {
        let mut cargo = self.cargo(folder, "test");
        cargo.args(["--no-run", "--message-format=json"]);
        let build = self.run(cargo, meanwhile)?;
        let mut artifacts = cargo::artifacts(&build.stdout);
        artifacts.retain(|built| is_from(built, folder));
        self.built = artifacts.iter().flat_map(|built| built.files.clone()).collect();
        let program =
            artifacts.into_iter().find_map(|built| built.test).filter(|_| build.succeeded);
        Ok((build, program))
    }

    /// Builds all the exercises of a `workspace`, and keeps only the libraries that they use.
    /// Returns cargo's complaint, if it has one.
    pub fn build_libraries(&mut self, workspace: &Path) -> io::Result<Option<String>> {
        let mut cargo = self.cargo(workspace, "test");
        cargo.args(["--workspace", "--no-run", "--message-format=json"]);
        let build = self.run(cargo, &mut || Ok(()))?;
        let mut artifacts = cargo::artifacts(&build.stdout);
        artifacts.retain(|built| built.manifest.iter().nth_back(2) == workspace.file_name());
        self.built = artifacts.into_iter().flat_map(|built| built.files).collect();
        self.forget_build();
        Ok(if build.succeeded { None } else { Some(self.failure_of(&build)?.report) })
    }

    /// Builds the libraries that the answer in `folder` may use, and returns them.
    pub fn libraries(&self, folder: &Path) -> io::Result<Vec<Artifact>> {
        let mut cargo = self.cargo(folder, "build");
        cargo.args(["--lib", "--message-format=json"]);
        let build = self.run(cargo, &mut || Ok(()))?;
        let mut artifacts = cargo::artifacts(&build.stdout);
        artifacts.retain(|built| !is_from(built, folder));
        Ok(artifacts)
    }

    fn cargo(&self, folder: &Path, subcommand: &str) -> Command {
        let own =
            self.environment.as_ref().and_then(|variables| variables.get(OsStr::new("CARGO")));
        let mut cargo = self.in_folder(own.map_or_else(cargo::command, Command::new), folder);
        cargo.arg(subcommand);
        cargo
    }

    /// Makes `command` run in `folder`, with the environment that a test has.
    pub fn in_folder(&self, mut command: Command, folder: &Path) -> Command {
        command.current_dir(folder);
        if let Some(environment) = &self.environment {
            command.env_clear().envs(environment);
        }
        command
    }

    fn run(&self, cargo: Command, meanwhile: Meanwhile<'_>) -> io::Result<Ended> {
        job::run(cargo, self.confinement.as_ref(), self.build_limit, meanwhile)
    }

    /// Deletes what the last trial built from the exercise. Cargo goes by files' times, which can
    /// be wrong; after this it has no choice but to build again.
    pub fn forget_build(&mut self) {
        for file in self.built.drain(..) {
            // A file that is gone already can't be used again either.
            let _ = fs::remove_file(file);
        }
    }

    fn failure_of(&self, build: &Ended) -> io::Result<Outcome> {
        let errors = cargo::diagnostics(&build.stdout, "error");
        Ok(if build.limit == Some(Limit::Time) {
            let report = format!("The compiler had not finished after {:?}.", self.build_limit);
            Outcome::out_of_time(Finding::CompilerTime, report)
        } else if build.succeeded {
            Outcome::of_test(None, false)
        } else if let Some(report) = compile_error::explain(&errors)? {
            Outcome::failed(Finding::DoesNotCompile, report)
        } else {
            let first = errors.first().map_or("", |error| &error.rendered);
            Outcome::doubtful(Finding::DoesNotCompile, format!("{first}{}", build.stderr))
        })
    }
}

fn is_from(built: &Artifact, folder: &Path) -> bool {
    built.manifest.parent().and_then(Path::file_name) == folder.file_name()
}
