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
        let program_name = program.file_name().unwrap_or_default().to_string_lossy();
        let test_name = program_name.rsplit_once('-').map_or("", |(name, _hash)| name);
        let manifest = fs::canonicalize("Cargo.toml")?;

        let mut library = None;
        let mut test = None;
        for artifact in artifacts_for(&program, &manifest)? {
            if fs::canonicalize(&artifact.manifest)? != manifest {
                compiler.add_artifact(&artifact);
            } else if artifact.libraries().next().is_some() {
                compiler = compiler.in_edition(&artifact.edition);
                library = Some(artifact.name);
            } else if artifact.name == test_name {
                test = Some(artifact.source);
            }
        }
        let (Some(library), Some(test)) = (library, test) else {
            return Err(io::Error::other("cargo did not say how it built the test"));
        };
        Ok(Builder { library, test, compiler })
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

    /// Builds the test against a copy of `source` in which each recursion is cut off. Returns `None`
    /// if that copy does not compile.
    ///
    /// # Errors
    ///
    /// If the compiler can't do its work.
    pub fn cut(&self, source: &Source) -> io::Result<Option<Program>> {
        let program = Program::new("cut")?;
        if !self.compile_library(&program, &cut::copy(source))?.is_empty() {
            return Ok(None);
        }
        self.compile_test(program).map(Some)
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
    let built = process::run(&mut cargo_for(program)?, Clock::FromStart(BUILD_TIME))?;
    fs::write(kept, &built.stdout)?;
    Ok(cargo::artifacts(&built.stdout))
}

/// Returns the command with which cargo lists what it built for `program`, and builds nothing.
fn cargo_for(program: &Path) -> io::Result<Command> {
    // The folder of a profile, such as `target/debug`, is the one that cargo locks.
    let is_locked = |folder: &&Path| {
        [".cargo-lock", ".cargo-build-lock"].iter().any(|lock| folder.join(lock).exists())
    };
    let profile = program.ancestors().find(is_locked);
    let Some((mut folder, profile)) =
        profile.and_then(|folder| folder.parent().zip(folder.file_name()))
    else {
        return Err(io::Error::other("the test is not where cargo built it"));
    };
    let mut cargo = cargo::command();
    cargo.args(["test", "--no-run", "--offline", "--message-format=json"]);
    if profile != "debug" {
        cargo.arg("--profile").arg(profile);
    }
    // With a target that is named, cargo builds in `target/TRIPLE/debug`.
    if folder.ends_with(env!("BUILT_WITH_TARGET")) {
        cargo.args(["--target", env!("BUILT_WITH_TARGET")]);
        folder = folder.parent().unwrap_or(folder);
    }
    cargo.arg("--target-dir").arg(folder);
    Ok(cargo)
}

/// Returns the text before each place in `files` that an error mentions, the main one first.
fn places<'a>(error: &Diagnostic, files: &'a [File]) -> Vec<&'a str> {
    let before = |place: &Place| place.text_before(files);
    error.places.iter().filter_map(before).collect()
}
