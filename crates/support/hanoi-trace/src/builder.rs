//! Compiles the running test again, against a copy of the library that it tests.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use crate::cargo::{self, Artifact, Diagnostic, Place};
use crate::compiler::Compiler;
use crate::cut;
use crate::edit::{self, Edit};
use crate::process::{self, Clock};
use crate::source::{File, Source};
use crate::traced::{self, Start};

/// rustc finds errors of some kinds only when those of other kinds are gone.
const MAX_ROUNDS: usize = 6;

/// All the builder's work takes a second or so. This only ends a compiler that does not stop.
const BUILD_TIME: Duration = Duration::from_secs(240);

/// Knows how cargo built the running test.
#[derive(Debug)]
pub struct Builder {
    /// The name of the library under test.
    library: String,
    /// The source of the test.
    test: PathBuf,
    compiler: Compiler,
}

/// A compiled test. Its files are deleted when it is dropped.
#[derive(Debug)]
pub struct Program {
    folder: PathBuf,
}

impl Builder {
    /// Asks cargo about the running test.
    ///
    /// # Errors
    ///
    /// Unless this is an integration test that runs in its package's folder, as cargo runs it.
    pub fn for_this_test() -> io::Result<Builder> {
        let mut compiler = Compiler::of_this_program(Instant::now() + BUILD_TIME);
        let program = env::current_exe()?;
        let manifest = fs::canonicalize("Cargo.toml")?;

        let mut library = None;
        let mut tests = Vec::new();
        for artifact in artifacts_for(&program, &manifest)? {
            if fs::canonicalize(&artifact.manifest)? != manifest {
                compiler.add_artifact(&artifact);
            } else if artifact.libraries().next().is_some() {
                compiler = compiler.in_edition(&artifact.edition);
                library = Some(artifact.name);
            } else if artifact.test.is_some() {
                tests.push(artifact);
            }
        }
        if tests.len() > 1 {
            tests.retain(|test| test.test.as_ref() == Some(&program));
        }
        let (Some(library), Some(test)) = (library, tests.pop()) else {
            return Err(io::Error::other("cargo did not say how it builds the test"));
        };
        Ok(Builder { library, test: test.source, compiler })
    }

    /// Builds the test against a copy of `source` that can record a trace.
    ///
    /// # Errors
    ///
    /// If the copy does not compile in time.
    pub fn traced(&self, source: &Source) -> io::Result<Program> {
        let program = Program::new("traced")?;
        traced::build(source, Start::Test, &|files| self.compile_library(&program, files))?;
        self.compile_test(program)
    }

    /// Builds the test against a copy of `source` in which any of the `edits` can be switched on.
    /// Those that don't compile are taken out of the list.
    ///
    /// # Errors
    ///
    /// If the copy does not compile in time.
    pub fn edited(&self, source: &Source, edits: &mut Vec<Edit<'_>>) -> io::Result<Program> {
        let program = Program::new("edited")?;
        for round in 0..MAX_ROUNDS {
            let files = edit::copy(source, edits);
            let errors = self.compile_library(&program, &files)?;
            if errors.is_empty() {
                return self.compile_test(program);
            }
            let places: Vec<Vec<&str>> = errors.iter().map(|error| places(error, &files)).collect();
            edit::drop_blamed(edits, &places, round);
        }
        Err(io::Error::other("a copy of it with edits did not compile"))
    }

    /// Builds the test against a copy of `source` in which each recursion is cut off.
    ///
    /// # Errors
    ///
    /// If the copy does not compile in time.
    pub fn cut(&self, source: &Source) -> io::Result<Program> {
        let program = Program::new("cut")?;
        if !self.compile_library(&program, &cut::copy(source))?.is_empty() {
            return Err(io::Error::other("a copy of it did not compile"));
        }
        self.compile_test(program)
    }

    /// Returns rustc's errors.
    fn compile_library(&self, program: &Program, files: &[File]) -> io::Result<Vec<Diagnostic>> {
        let arguments = ["lib.rs", "--crate-type=rlib", "--crate-name", &self.library];
        self.compiler.errors(&program.folder, files, &arguments)
    }

    fn compile_test(&self, program: Program) -> io::Result<Program> {
        let [test, path] = [&self.test, &program.path()].map(|path| path.display().to_string());
        let library = format!("--extern={0}=lib{0}.rlib", self.library);
        let arguments = [&test, "--test", &library, "-o", &path];
        match self.compiler.errors(&program.folder, &[], &arguments)?.first() {
            Some(error) => Err(io::Error::other(error.message.clone())),
            None => Ok(program),
        }
    }
}

impl Program {
    fn new(purpose: &str) -> io::Result<Program> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        // Beside the running test, where `cargo clean` removes whatever a killed run leaves.
        let folder = env::current_exe()?
            .with_extension(format!("{purpose}-{}-{number}", std::process::id()));
        fs::create_dir_all(&folder)?;
        Ok(Program { folder })
    }

    /// Returns the path of the executable.
    pub fn path(&self) -> PathBuf {
        self.folder.join("test").with_extension(env::consts::EXE_EXTENSION)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Returns what cargo has built for `program`. Its answer is kept, since it takes a while.
fn artifacts_for(program: &Path, manifest: &Path) -> io::Result<Vec<Artifact>> {
    let kept = program.with_extension("artifacts");
    let artifacts = cargo::artifacts(&fs::read_to_string(&kept).unwrap_or_default());
    // The folder may have been moved since.
    let is_this_test = |built: &Artifact| {
        built.test.as_deref() == Some(program)
            && fs::canonicalize(&built.manifest).is_ok_and(|path| path == manifest)
    };
    if artifacts.iter().any(is_this_test) {
        return Ok(artifacts);
    }
    let built = process::run(&mut cargo_test(), Clock::FromStart(BUILD_TIME))
        .map_err(|error| io::Error::other(format!("can't start cargo: {error}")))?;
    if built.succeeded {
        // If the answer can't be kept, cargo is asked again next time.
        let _ = fs::write(kept, &built.stdout);
    }
    Ok(cargo::artifacts(&built.stdout))
}

/// Returns the command with which cargo lists the running test and its libraries.
///
/// Cargo's variables and its settings files still hold, so it seldom has anything to build. After a
/// flag that can't be known here, such as `--target-dir`, it builds the libraries once more in its
/// usual place, and those serve as well. So nothing rests on how cargo lays out its files.
fn cargo_test() -> Command {
    let mut cargo = cargo::command();
    cargo.args(["test", "--no-run", "--offline", "--message-format=json"]);
    if env!("BUILT_WITH_PROFILE") == "release" {
        cargo.arg("--release");
    }
    let target = env!("BUILT_WITH_TARGET");
    if target != env!("BUILT_WITH_HOST") {
        cargo.args(["--target", target]);
    }
    cargo
}

/// Returns the text before each place in `files` that an error mentions, the main one first.
fn places<'a>(error: &Diagnostic, files: &'a [File]) -> Vec<&'a str> {
    let before = |place: &Place| place.text_before(files);
    error.places.iter().filter_map(before).collect()
}
