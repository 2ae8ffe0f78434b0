//! Compiles the running test again, against a copy of the library that it tests.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use jzon::JsonValue;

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
        for artifact in messages(&built.stdout).filter(|said| said["reason"] == "compiler-artifact")
        {
            let target = &artifact["target"];
            let name = target["name"].to_string().replace('-', "_");
            let is_own = fs::canonicalize(artifact["manifest_path"].to_string())? == manifest;
            let mut files = artifact["filenames"].members().filter_map(JsonValue::as_str);
            match files.find(|file| file.ends_with(".rlib")) {
                Some(_) if is_own => library = Some((name, target["edition"].to_string())),
                Some(file) => {
                    let folder = Path::new(file).parent().unwrap_or(Path::new("."));
                    dependencies.push(format!("--extern={name}={file}"));
                    dependencies.push(format!("-Ldependency={}", folder.display()));
                }
                None if is_own && name == test_name => test = Some(target["src_path"].to_string()),
                None => {}
            }
        }
        dependencies.sort();
        dependencies.dedup();
        let (Some((library, edition)), Some(test)) = (library, test) else {
            return Err(io::Error::other("cargo did not say how it built the test"));
        };
        Ok(Builder { library, edition, test: test.into(), dependencies, deadline })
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
    fn compile_library(&self, program: &Program, files: &[File]) -> io::Result<Vec<JsonValue>> {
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
            Some(error) => Err(io::Error::other(error["message"].to_string())),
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

    fn errors_of(&self, mut rustc: Command) -> io::Result<Vec<JsonValue>> {
        let time = self.deadline.saturating_duration_since(Instant::now());
        let ended = process::run(&mut rustc, time)?;
        if ended.limit.is_some() {
            return Err(io::Error::other("the compiler took too long"));
        }
        Ok(messages(&ended.stderr).filter(|said| said["level"] == "error").collect())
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
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args(["test", "--no-run", "--offline", "--message-format=json", "--target-dir"])
        .arg(target);
    if profile != "debug" {
        cargo.arg("--profile").arg(profile);
    }
    Ok(cargo)
}

fn messages(output: &str) -> impl Iterator<Item = JsonValue> {
    output.lines().filter_map(|line| jzon::parse(line).ok())
}

/// Returns the text before each place in `files` that an error mentions, the main one first.
fn places<'a>(said: &JsonValue, files: &'a [File]) -> Vec<&'a str> {
    let name = said["file_name"].as_str().map(|name| name.replace('\\', "/"));
    let file = files.iter().find(|file| Some(&file.name) == name.as_ref());
    let before =
        file.zip(said["byte_start"].as_usize()).and_then(|(file, end)| file.text.get(..end));

    let mut inner: Vec<&JsonValue> = said["spans"].members().collect();
    inner.sort_by_key(|span| span["is_primary"] != true);
    inner.extend(said["children"].members());
    // An error inside a macro also says where the macro was used.
    inner.extend(Some(&said["expansion"]["span"]).filter(|span| span.is_object()));
    before.into_iter().chain(inner.into_iter().flat_map(|inner| places(inner, files))).collect()
}
