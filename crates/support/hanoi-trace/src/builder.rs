//! Compiles the running test again, against a copy of the library that it tests.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use crate::cargo::{self, Diagnostic};
use crate::edit::{self, Edit};
use crate::source::{File, Source};
use crate::{process, traced};

/// rustc finds errors of some kinds only when those of other kinds are gone.
const MAX_ROUNDS: usize = 6;

/// Knows how cargo built the running test.
#[derive(Debug)]
pub struct Builder {
    /// The name of the library under test.
    library: String,
    edition: String,
    /// The source of the test.
    test: PathBuf,
    /// Arguments for rustc that name all the other libraries.
    dependencies: Vec<String>,
    deadline: Instant,
}

/// A compiled test. Its files are deleted when it is dropped.
#[derive(Debug)]
pub struct Program {
    folder: PathBuf,
}

impl Builder {
    /// Asks cargo about the running test. All the builder's work has to end within `time`.
    ///
    /// # Errors
    ///
    /// Unless this is an integration test that runs in its package's folder, as cargo runs it.
    pub fn for_this_test(time: Duration) -> io::Result<Builder> {
        let deadline = Instant::now() + time;
        let program = env::current_exe()?;
        let program_name = program.file_name().unwrap_or_default().to_string_lossy();
        let test_name = program_name.rsplit_once('-').map_or("", |(name, _hash)| name);
        let manifest = fs::canonicalize("Cargo.toml")?;
        let built = process::run(&mut cargo_for(&program)?, time)?;

        let mut library = None;
        let mut test = None;
        let mut dependencies = Vec::new();
        for artifact in cargo::artifacts(&built.stdout) {
            let name = artifact.name;
            let is_own = fs::canonicalize(&artifact.manifest)? == manifest;
            match artifact.files.iter().find(|file| file.extension() == Some("rlib".as_ref())) {
                Some(_) if is_own => library = Some((name, artifact.edition)),
                Some(file) => {
                    let folder = file.parent().unwrap_or(Path::new("."));
                    dependencies.push(format!("--extern={name}={}", file.display()));
                    dependencies.push(format!("-Ldependency={}", folder.display()));
                }
                None if is_own && name == test_name => test = Some(artifact.source),
                None => {}
            }
        }
        dependencies.sort();
        dependencies.dedup();
        let (Some((library, edition)), Some(test)) = (library, test) else {
            return Err(io::Error::other("cargo did not say how it built the test"));
        };
        Ok(Builder { library, edition, test, dependencies, deadline })
    }

    /// Builds the test against a copy of `source` that can record a trace.
    ///
    /// # Errors
    ///
    /// If the copy does not compile in time.
    pub fn traced(&self, source: &Source) -> io::Result<Program> {
        let program = Program::new("traced")?;
        for shows_after in [true, false] {
            if self.compile_library(&program, &traced::copy(source, shows_after))?.is_empty() {
                return self.compile_test(program);
            }
        }
        Err(io::Error::other("a copy of it with probes did not compile"))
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

    /// Returns rustc's errors.
    fn compile_library(&self, program: &Program, files: &[File]) -> io::Result<Vec<Diagnostic>> {
        for File { name, text } in files {
            let path = program.folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&program.folder))?;
            fs::write(path, text)?;
        }
        let mut rustc = self.rustc(program);
        rustc.args(["lib.rs", "--crate-type=rlib", "--crate-name", &self.library]);
        self.errors_of(rustc)
    }

    fn compile_test(&self, program: Program) -> io::Result<Program> {
        let mut rustc = self.rustc(&program);
        rustc.arg(&self.test).args(["--test", "-Cstrip=debuginfo", "-o"]).arg(program.path());
        rustc.arg(format!("--extern={0}=lib{0}.rlib", self.library));
        match self.errors_of(rustc)?.first() {
            Some(error) => Err(io::Error::other(error.message.clone())),
            None => Ok(program),
        }
    }

    fn rustc(&self, program: &Program) -> Command {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&program.folder).args(&self.dependencies);
        rustc.args(["--edition", &self.edition, "--cap-lints=allow", "--error-format=json"]);
        rustc.args(["-Ccodegen-units=1", "-Cembed-bitcode=no"]);
        rustc
    }

    fn errors_of(&self, mut rustc: Command) -> io::Result<Vec<Diagnostic>> {
        let time = self.deadline.saturating_duration_since(Instant::now());
        let ended = process::run(&mut rustc, time)?;
        if ended.limit.is_some() {
            return Err(io::Error::other("the compiler took too long"));
        }
        Ok(cargo::diagnostics(&ended.stderr, "error"))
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

/// Returns the command with which cargo lists what it built for `program`, and builds nothing.
fn cargo_for(program: &Path) -> io::Result<Command> {
    // The folder of a profile, such as `target/debug`, is the one that cargo locks.
    let profile = program.ancestors().find(|folder| folder.join(".cargo-lock").exists());
    let Some((target, profile)) =
        profile.and_then(|folder| folder.parent().zip(folder.file_name()))
    else {
        return Err(io::Error::other("the test is not where cargo built it"));
    };
    let mut cargo = cargo::command();
    cargo
        .args(["test", "--no-run", "--offline", "--message-format=json", "--target-dir"])
        .arg(target);
    if profile != "debug" {
        cargo.arg("--profile").arg(profile);
    }
    Ok(cargo)
}

/// Returns the text before each place in `files` that an error mentions, the main one first.
fn places<'a>(error: &Diagnostic, files: &'a [File]) -> Vec<&'a str> {
    let before = |(name, byte): &(String, usize)| {
        files.iter().find(|file| file.name == *name)?.text.get(..*byte)
    };
    error.places.iter().filter_map(before).collect()
}
