//! Builds and runs the drafts of an exercise, in a workspace that is thrown away afterwards.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, io};

use hanoi_check::tutor::exchange::{Reply, Request};
use hanoi_trace::cargo::{self, Diagnostic};

use super::name::Name;
use crate::course::{ANSWER, Course};
use crate::files;
use crate::trial::job;
use crate::trial::scratch::{self, Scratch};
use crate::trial::tester::{Asked, FIRST_BUILD, Tester};

pub struct Drafts<'a> {
    name: &'a Name,
    scratch: Scratch,
    tester: Tester,
}

/// One package. Its name says what it is for, and is that of no real exercise.
pub struct Draft {
    pub folder: PathBuf,
}

impl<'a> Drafts<'a> {
    pub fn new(course: &Course, name: &'a Name) -> io::Result<Drafts<'a>> {
        let scratch = Scratch::new(&scratch::workspace(course, &[], &course.root)?)?;
        // The libraries have most likely been built there.
        let mut environment: BTreeMap<OsString, OsString> = env::vars_os().collect();
        let target = env::var_os("CARGO_TARGET_DIR")
            .map_or(course.root.join("exercises/target"), PathBuf::from);
        environment.insert("CARGO_TARGET_DIR".into(), std::path::absolute(target)?.into());
        let mut tester = Tester::new();
        tester.environment = Some(environment);
        Ok(Drafts { name, scratch, tester })
    }

    /// Writes a package with this `library`. `more` is added to its manifest.
    pub fn draft(&self, purpose: &str, library: &str, more: &str) -> io::Result<Draft> {
        let folder = self.scratch.workspace().join(format!("00-{purpose}"));
        let package = format!("{purpose}-of-{}", self.name);
        files::write(&folder.join("Cargo.toml"), manifest(&package, self.name) + more)?;
        files::write(&folder.join(ANSWER), library)?;
        Ok(Draft { folder })
    }

    /// Builds the library of `draft`, or with `--tests` its test too. Returns rustc's errors, and
    /// then its warnings.
    pub fn build(&self, draft: &Draft, what: &str) -> io::Result<[Vec<Diagnostic>; 2]> {
        let mut build = self.tester.in_folder(cargo::command(), &draft.folder);
        build.args(["build", what, "--message-format=json"]);
        let ended = job::run(build, None, FIRST_BUILD, &mut || Ok(()))?;
        let mut found = ["error", "warning"].map(|level| cargo::diagnostics(&ended.stdout, level));
        found.iter_mut().for_each(|all| all.retain(|one| one.line.is_some()));
        if !ended.succeeded && found[0].is_empty() {
            return Err(io::Error::other(format!("cargo failed:\n{}", ended.stderr.trim_end())));
        }
        Ok(found)
    }

    pub fn ask(&mut self, draft: &Draft, request: Request) -> io::Result<Reply> {
        match self.tester.ask(&draft.folder, request, &mut || Ok(()))? {
            Asked::Ran { reply: Some(reply), .. } => Ok(reply),
            Asked::Ran { .. } => Ok(Reply::Trouble("it ended without a result".to_string())),
            Asked::NotBuilt(outcome) => Ok(Reply::Trouble(outcome.report)),
        }
    }
}

/// Returns the manifest of an exercise.
pub fn manifest(package: &str, name: &Name) -> String {
    format!(
        r#"[package]
name = "{package}"
edition.workspace = true
rust-version.workspace = true

[lib]
name = "{}"
test = false
doctest = false
bench = false

[dev-dependencies]
hanoi-check = {{ workspace = true, features = ["tutor"] }}
"#,
        name.library()
    )
}
