//! Has cargo build a copy of a package, so that nothing in the package itself changes.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use fs4::fs_std::FileExt;
use hanoi_cli::command::notice;
use hanoi_cli::text::printable_lines;
use hanoi_trace::cargo::{self, Diagnostic};
use hanoi_trace::{Built, File, PROBE_FILES, ProgramSource, stack_argument};

use super::Package;
use super::manifest::{self, PROGRAM};
use crate::files;
use crate::trial::job;
use crate::trial::tester::FIRST_BUILD;

/// A package may have this many bytes, without its builds, its hidden files and its largest files.
const MAX_PACKAGE: u64 = 256 << 20;
const MAX_FILE: u64 = 8 << 20;

/// The user is told of a build that takes longer.
const PATIENCE: Duration = Duration::from_secs(5);

const PROBES_MANIFEST: &str = "\
[package]
name = \"hanoi_trace\"
edition = \"2024\"

[lib]
path = \"lib.rs\"

[workspace]
";

struct PackageCopy<'a> {
    package: &'a Package,
    folder: PathBuf,
    /// Where cargo builds. The dependencies stay there for the next walk.
    target: PathBuf,
    /// What rustc gets for the program alone.
    arguments: Vec<String>,
    /// Another walk waits for this lock, since its program would be built in the same place.
    _lock: fs::File,
}

impl Package {
    /// Builds the traced program in `folder`. The dependencies are kept in `cache`.
    pub fn build(&self, source: &ProgramSource, folder: &Path, cache: &Path) -> io::Result<Built> {
        let inner = folder.join("copy").join(source.padding());
        let copy = PackageCopy::new(self, inner, cache, source.runs_test())?;
        if let Built::Errors(errors) = copy.compile(&source.plain())? {
            return Ok(Built::Errors(errors));
        }
        let program = folder.join(PROGRAM).with_extension(env::consts::EXE_EXTENSION);
        source.trace_with(&|files| match copy.compile(files)? {
            Built::Program(built) => fs::copy(built, &program).map(|_| Vec::new()),
            Built::Errors(errors) => Ok(errors),
        })?;
        Ok(Built::Program(program))
    }

    /// Returns cargo's errors in a crate that could not be read. It works in `folder`.
    pub fn errors(&self, folder: &Path, cache: &Path) -> io::Result<Vec<Diagnostic>> {
        match PackageCopy::new(self, folder.join("copy"), cache, false)?.compile(&[])? {
            Built::Errors(errors) => Ok(errors),
            Built::Program(_) => Ok(Vec::new()),
        }
    }
}

impl<'a> PackageCopy<'a> {
    fn new(package: &'a Package, folder: PathBuf, cache: &Path, is_test: bool) -> io::Result<Self> {
        let kept = &cache.join("packages");
        fs::create_dir_all(kept).map_err(files::about(kept))?;
        let lock = fs::File::create(kept.join("lock")).map_err(files::about(kept))?;
        // Some network drives have no locks. There, one walk at a time still works.
        let _ = lock.lock_exclusive();

        let probes = kept.join("probes");
        for (name, text) in PROBE_FILES.into_iter().chain([("Cargo.toml", PROBES_MANIFEST)]) {
            write_if_changed(&probes.join(name), text)?;
        }
        let is_left_out = |inner: &Path| {
            let path = package.folder.join(inner);
            let is_hidden =
                inner.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            let is_apart =
                ["Cargo.toml", "CACHEDIR.TAG"].iter().any(|mark| path.join(mark).exists());
            let is_large = path.metadata().is_ok_and(|found| found.len() > MAX_FILE);
            is_hidden || is_apart || is_large || inner == Path::new("target")
        };
        let contents = files::read_tree(&package.folder, &is_left_out, MAX_PACKAGE);
        let contents = contents.map_err(files::about(&package.folder))?;
        files::write_tree(&folder, &contents)?;
        if let Ok(versions) = fs::read(package.workspace.join("Cargo.lock")) {
            files::write(&folder.join("Cargo.lock"), versions)?;
        }
        let is_test = is_test || package.target.is("test");
        let for_tests = is_test || package.target.is("example") || package.target.is("bench");
        files::write(&folder.join("Cargo.toml"), manifest::of_copy(package, &probes, for_tests)?)?;

        let mut version = cargo::command();
        version.current_dir(&package.folder).arg("-vV");
        let version = job::run(version, None, FIRST_BUILD, &mut || Ok(()))?.stdout;
        let mut arguments = Vec::from_iter(stack_argument(&version));
        if is_test {
            arguments.push("--cfg=test".to_string());
        }
        Ok(PackageCopy { package, folder, target: kept.join("target"), arguments, _lock: lock })
    }

    /// Puts these `files` into the copy, and builds it.
    fn compile(&self, files: &[File]) -> io::Result<Built> {
        for file in files {
            write_if_changed(&self.folder.join(&file.name), &file.text)?;
        }
        // The package's own folder decides the toolchain, and cargo's settings.
        let mut cargo = cargo::command();
        cargo.current_dir(&self.package.folder);
        cargo.args(["rustc", "--example", PROGRAM, "--message-format=json", "--quiet"]);
        cargo.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(&self.target);
        cargo.arg("--features").arg(self.package.features().join(","));
        cargo.arg("--").args(&self.arguments);
        // Otherwise a `#![deny(warnings)]` would refuse the probes.
        cargo.env("RUSTFLAGS", env::var("RUSTFLAGS").unwrap_or_default() + " --cap-lints=warn");

        let mut start = Some(Instant::now());
        let ended = job::run(cargo, None, FIRST_BUILD, &mut || {
            if start.take_if(|start| start.elapsed() > PATIENCE).is_some() {
                notice(
                    "cargo is building the package. The next walk will find its dependencies ready",
                );
            }
            Ok(())
        })?;
        let errors = cargo::diagnostics(&ended.stdout, "error");
        match cargo::artifacts(&ended.stdout).pop().filter(|_| ended.succeeded) {
            Some(mut program) => Ok(Built::Program(program.files.swap_remove(0))),
            None if !errors.is_empty() => Ok(Built::Errors(errors)),
            None => Err(io::Error::other(format!(
                "cargo says:\n{}",
                printable_lines(ended.stderr.trim_end())
            ))),
        }
    }
}

/// Cargo builds a crate again when one of its files is newer than the last build.
fn write_if_changed(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        Ok(())
    } else {
        files::write(path, text)
    }
}
