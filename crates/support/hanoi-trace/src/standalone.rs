//! Builds a traced program from a source that has no test, with rustc alone.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, io, process, thread};

use crate::cargo::{Artifact, Diagnostic};
use crate::compiler::Compiler;
use crate::source::{File, Source};
use crate::traced::{self, CALL_FILE, Start};

/// The part of this crate that a traced program calls. It uses nothing but std.
const PROBES: [(&str, &str); 8] = [
    (
        "lib.rs",
        "pub mod probe { mod capped; mod containers; mod content; mod look; mod record; \
         mod recorder; mod show; pub use {content::*, look::*, record::*, show::*}; }",
    ),
    ("probe/capped.rs", include_str!("probe/capped.rs")),
    ("probe/containers.rs", include_str!("probe/containers.rs")),
    ("probe/content.rs", include_str!("probe/content.rs")),
    ("probe/look.rs", include_str!("probe/look.rs")),
    ("probe/record.rs", include_str!("probe/record.rs")),
    ("probe/recorder.rs", include_str!("probe/recorder.rs")),
    ("probe/show.rs", include_str!("probe/show.rs")),
];

/// A file does not say which edition it is written in. These are tried, in this order.
const EDITIONS: [&str; 2] = ["2024", "2021"];

/// The stack that Linux and macOS give a program. Windows gives 1 MiB, unless it is linked for more.
const STACK_SIZE: usize = 8 << 20;

/// The making of one traced program.
pub struct Standalone<'a> {
    folder: &'a Path,
    call: Option<&'a str>,
    compiler: Compiler,
}

/// What [`Standalone::build`] comes to.
pub enum Built {
    /// The program. [`Trace::read`](crate::Trace::read) reads what it prints.
    Program(PathBuf),
    /// The source does not compile as it is.
    Errors(Vec<Diagnostic>),
}

impl<'a> Standalone<'a> {
    /// The program will run its `main`, or else the expression `call`. It is built in `folder`,
    /// within `time`, and may use the `libraries`.
    pub fn new(
        folder: &'a Path,
        call: Option<&'a str>,
        libraries: &[Artifact],
        time: Duration,
    ) -> Standalone<'a> {
        let mut compiler = Compiler::new(EDITIONS[0], Instant::now() + time);
        libraries.iter().for_each(|library| compiler.add_artifact(library));
        Standalone { folder, call, compiler }
    }

    /// Gives rustc only these `variables`, of which `RUSTC` says where it is. With `None`, it gets
    /// those of this program.
    pub fn set_environment(&mut self, variables: Option<BTreeMap<OsString, OsString>>) {
        self.compiler.environment = variables;
    }

    /// Returns the edition that suits these files as they are, and rustc's errors in it. The
    /// crate's root comes first.
    ///
    /// # Errors
    ///
    /// If rustc can't be run.
    pub fn check(&self, files: &[File]) -> io::Result<(&'static str, Vec<Diagnostic>)> {
        let mut files = self.with_call(files);
        // A file that lacks its last `}` must not find one here.
        if self.call.is_some() && syn::parse_str::<syn::File>(&files[0].text).is_ok() {
            files[0].text += &format!("\nfn traced_call() {{ let _ = include!({CALL_FILE:?}); }}");
        }
        let arguments =
            ["--crate-name=walked", "--crate-type=lib", "--emit=metadata", "--", &files[0].name];
        let errors_in = |edition: &str| {
            self.compiler.in_edition(edition).errors(&self.folder.join("plain"), &files, &arguments)
        };
        let [newer, older] = EDITIONS;
        let errors = errors_in(newer)?;
        let older_errors = if errors.is_empty() { Vec::new() } else { errors_in(older)? };
        Ok(if older_errors.len() < errors.len() { (older, older_errors) } else { (newer, errors) })
    }

    /// Builds the program. The probes take as long to compile as a small file does, so they are kept
    /// in the folder `cache`, if there is one.
    ///
    /// # Errors
    ///
    /// If rustc can't be run, or a copy with probes does not compile.
    pub fn build(&self, source: &Source, cache: Option<&Path>) -> io::Result<Built> {
        // Most files compile, and in the newer edition. So the copy does not wait for the check.
        let (checked, built) = thread::scope(|scope| {
            let checked = scope.spawn(|| self.check(source.files()));
            let built = self.build_in(EDITIONS[0], source, cache);
            (checked.join().expect("the compiler returns its errors"), built)
        });
        match checked? {
            (_, errors) if !errors.is_empty() => Ok(Built::Errors(errors)),
            (edition, _) if edition == EDITIONS[0] => built,
            (edition, _) => self.build_in(edition, source, cache),
        }
    }

    fn with_call(&self, files: &[File]) -> Vec<File> {
        let call = self
            .call
            .map(|call| File { name: CALL_FILE.to_string(), text: format!("{{ {call} }}") });
        files.iter().cloned().chain(call).collect()
    }

    fn build_in(&self, edition: &str, source: &Source, cache: Option<&Path>) -> io::Result<Built> {
        let mut compiler = self.compiler.in_edition(edition);
        let version = self.compiler.version(self.folder)?;
        compiler.add_library("hanoi_trace", &self.probes(&version, cache)?);
        let folder = self.folder.join("traced");
        let start = if self.call.is_some() { Start::Expression } else { Start::Main };
        let mut arguments = vec!["--crate-name=walked"];
        let stack = stack_argument(&version);
        arguments.extend(stack.as_deref());
        arguments.extend(["--", &source.files()[0].name]);
        traced::build(source, start, &|files| {
            compiler.errors(&folder, &self.with_call(files), &arguments)
        })?;
        Ok(Built::Program(folder.join("walked").with_extension(env::consts::EXE_EXTENSION)))
    }

    /// Returns the probes as a library for the rustc of this `version`.
    fn probes(&self, version: &str, cache: Option<&Path>) -> io::Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        (PROBES, version).hash(&mut hasher);
        let name = format!("libhanoi_trace-{:x}.rlib", hasher.finish());
        if let Some(kept) = cache.map(|cache| cache.join(&name)).filter(|kept| kept.is_file()) {
            return Ok(kept);
        }
        let folder = self.folder.join("probes");
        let files = PROBES.map(|(name, text)| File { name: name.into(), text: text.into() });
        let arguments = ["--crate-name=hanoi_trace", "--crate-type=rlib", "lib.rs", "-o", &name];
        if let Some(error) = self.compiler.errors(&folder, &files, &arguments)?.first() {
            return Err(io::Error::other(format!(
                "it needs Rust 1.85 or later: {}",
                error.message
            )));
        }
        let built = folder.join(&name);
        if let Some(cache) = cache {
            // Another run must never find half a file. If it can't be kept, it is built each time.
            let draft = cache.join(format!("draft-{}", process::id()));
            let copied = fs::create_dir_all(cache).and_then(|()| fs::copy(&built, &draft));
            let _ = copied.and_then(|_| fs::rename(&draft, cache.join(&name)));
        }
        Ok(built)
    }
}

/// Returns what gives a program [`STACK_SIZE`], if a rustc of this `version` builds for Windows.
fn stack_argument(version: &str) -> Option<String> {
    if version.contains("-windows-msvc") {
        Some(format!("-Clink-arg=/STACK:{STACK_SIZE}"))
    } else if version.contains("-windows-gnu") {
        Some(format!("-Clink-arg=-Wl,--stack,{STACK_SIZE}"))
    } else {
        None
    }
}
