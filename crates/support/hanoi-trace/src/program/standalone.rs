//! Builds a traced program with rustc alone.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, io, process, thread};

use super::ProgramSource;
use crate::cargo::{Artifact, Diagnostic};
use crate::compiler::Compiler;
use crate::source::File;

/// The name and the text of each file of the library that a traced program calls, which is a part
/// of this crate. It uses nothing but std.
pub const PROBE_FILES: [(&str, &str); 8] = [
    (
        "lib.rs",
        "pub mod probe { mod capped; mod containers; mod content; mod look; mod record; \
         mod recorder; mod show; pub use {content::*, look::*, record::*, show::*}; }",
    ),
    ("probe/capped.rs", include_str!("../probe/capped.rs")),
    ("probe/containers.rs", include_str!("../probe/containers.rs")),
    ("probe/content.rs", include_str!("../probe/content.rs")),
    ("probe/look.rs", include_str!("../probe/look.rs")),
    ("probe/record.rs", include_str!("../probe/record.rs")),
    ("probe/recorder.rs", include_str!("../probe/recorder.rs")),
    ("probe/show.rs", include_str!("../probe/show.rs")),
];

/// A file does not say which edition it is written in. These are tried, in this order.
const EDITIONS: [&str; 4] = ["2024", "2021", "2018", "2015"];

/// The stack that Linux and macOS give a program. Windows gives 1 MiB, unless it is linked for more.
const STACK_SIZE: usize = 8 << 20;

/// The making of one traced program.
pub struct Standalone<'a> {
    folder: &'a Path,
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
    /// The program is built in `folder`, within `time`, and may use the `libraries`.
    pub fn new(folder: &'a Path, libraries: &[Artifact], time: Duration) -> Standalone<'a> {
        let mut compiler = Compiler::new(EDITIONS[0], Instant::now() + time);
        libraries.iter().for_each(|library| compiler.add_artifact(library));
        Standalone { folder, compiler }
    }

    /// Gives rustc only these `variables`, of which `RUSTC` says where it is. With `None`, it gets
    /// those of this program.
    pub fn set_environment(&mut self, variables: Option<BTreeMap<OsString, OsString>>) {
        self.compiler.environment = variables;
    }

    /// Returns rustc's errors in these files, of which the first is the crate's root.
    ///
    /// # Errors
    ///
    /// If rustc can't be run.
    pub fn errors(&self, files: &[File]) -> io::Result<Vec<Diagnostic>> {
        Ok(self.check(self.folder, files, &["--", &files[0].name])?.1)
    }

    /// Returns the edition that suits these files, and rustc's errors in it.
    fn check(
        &self,
        folder: &Path,
        files: &[File],
        last_arguments: &[&str],
    ) -> io::Result<(&'static str, Vec<Diagnostic>)> {
        let arguments = ["--crate-name=walked", "--crate-type=lib", "--emit=metadata"];
        let arguments = [&arguments, last_arguments].concat();
        let mut refusals = Vec::new();
        for edition in EDITIONS {
            let errors = self.compiler.in_edition(edition).errors(folder, files, &arguments)?;
            if errors.is_empty() {
                return Ok((edition, errors));
            }
            refusals.push((edition, errors));
        }
        // Code with a mistake is hardly ever written in one of the two oldest editions.
        let is_older_closer = refusals[1].1.len() < refusals[0].1.len();
        Ok(refusals.swap_remove(usize::from(is_older_closer)))
    }

    /// Builds the program. The probes take as long to compile as a small file does, so they are kept
    /// in the folder `cache`, if there is one.
    ///
    /// # Errors
    ///
    /// If rustc can't be run, or a copy with probes does not compile.
    pub fn build(&self, program: &ProgramSource, cache: Option<&Path>) -> io::Result<Built> {
        let folder = self.folder.join("plain").join(program.padding());
        let files = program.plain();
        let arguments = last_arguments(program);
        // Most files compile, and in the newest edition. So the copy does not wait for the check.
        let (checked, built) = thread::scope(|scope| {
            let checked = scope.spawn(|| self.check(&folder, &files, &arguments));
            let built = self.build_in(EDITIONS[0], program, cache);
            (checked.join().expect("the compiler returns its errors"), built)
        });
        match checked? {
            (_, errors) if !errors.is_empty() => Ok(Built::Errors(errors)),
            (edition, _) if edition == EDITIONS[0] => built,
            (edition, _) => self.build_in(edition, program, cache),
        }
    }

    fn build_in(
        &self,
        edition: &str,
        program: &ProgramSource,
        cache: Option<&Path>,
    ) -> io::Result<Built> {
        let mut compiler = self.compiler.in_edition(edition);
        let version = self.compiler.version(self.folder)?;
        compiler.add_library("hanoi_trace", &self.probes(&version, cache)?);
        let folder = self.folder.join("traced").join(program.padding());
        let mut arguments = vec!["--crate-name=walked"];
        let stack = stack_argument(&version);
        arguments.extend(stack.as_deref());
        arguments.extend(last_arguments(program));
        program.trace_with(&|files| compiler.errors(&folder, files, &arguments))?;
        Ok(Built::Program(folder.join("walked").with_extension(env::consts::EXE_EXTENSION)))
    }

    /// Returns the probes as a library for the rustc of this `version`.
    fn probes(&self, version: &str, cache: Option<&Path>) -> io::Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        (PROBE_FILES, version).hash(&mut hasher);
        let name = format!("libhanoi_trace-{:x}.rlib", hasher.finish());
        if let Some(kept) = cache.map(|cache| cache.join(&name)).filter(|kept| kept.is_file()) {
            return Ok(kept);
        }
        let folder = self.folder.join("probes");
        let files = PROBE_FILES.map(|(name, text)| File { name: name.into(), text: text.into() });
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

fn last_arguments(program: &ProgramSource) -> Vec<&str> {
    let root = &program.source().files()[0].name;
    if program.runs_test() { vec!["--cfg=test", "--", root] } else { vec!["--", root] }
}

/// Returns the argument for rustc that gives a program as much stack on Windows as elsewhere.
/// `version` is what rustc or cargo prints for `-vV`.
pub fn stack_argument(version: &str) -> Option<String> {
    if version.contains("-windows-msvc") {
        Some(format!("-Clink-arg=/STACK:{STACK_SIZE}"))
    } else if version.contains("-windows-gnu") {
        Some(format!("-Clink-arg=-Wl,--stack,{STACK_SIZE}"))
    } else {
        None
    }
}
