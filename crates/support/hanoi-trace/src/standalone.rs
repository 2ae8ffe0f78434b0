//! Builds a traced program from a source that has no test, with rustc alone.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use crate::cargo::{Artifact, Diagnostic};
use crate::compiler::Compiler;
use crate::source::{File, Source};
use crate::traced::{self, CALL_FILE, Start};

/// The part of this crate that a traced program calls. It uses nothing but std.
const PROBES: [(&str, &str); 4] = [
    (
        "lib.rs",
        "pub mod probe { mod record; mod recorder; mod show; pub use {record::*, show::*}; }",
    ),
    ("probe/record.rs", include_str!("probe/record.rs")),
    ("probe/recorder.rs", include_str!("probe/recorder.rs")),
    ("probe/show.rs", include_str!("probe/show.rs")),
];

/// A file does not say which edition it is written in. These are tried, in this order.
const EDITIONS: [&str; 2] = ["2024", "2021"];

/// The making of one traced program.
pub struct Standalone<'a> {
    folder: &'a Path,
    call: Option<&'a str>,
    compiler: Compiler,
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

    /// Returns rustc's errors for these files as they are, the crate's root first.
    ///
    /// # Errors
    ///
    /// If rustc can't be run.
    pub fn check(&mut self, files: &[File]) -> io::Result<Vec<Diagnostic>> {
        let mut files = files.to_vec();
        if let Some(call) = self.call {
            files.push(File { name: CALL_FILE.to_string(), text: format!("{{ {call} }}") });
            // A file that lacks its last `}` must not find one here.
            if syn::parse_str::<syn::File>(&files[0].text).is_ok() {
                files[0].text +=
                    &format!("\nfn traced_call() {{ let _ = include!({CALL_FILE:?}); }}");
            }
        }
        let root = files[0].name.as_str();
        let arguments = ["--crate-name=walked", "--crate-type=lib", "--emit=metadata", "--", root];
        let mut tries = Vec::new();
        for edition in EDITIONS {
            self.compiler.edition = edition.to_string();
            let errors = self.compiler.errors(&self.folder.join("copy"), &files, &arguments)?;
            if errors.is_empty() {
                return Ok(errors);
            }
            tries.push(errors);
        }
        Ok(tries.into_iter().min_by_key(Vec::len).unwrap_or_default())
    }

    /// Returns the path of the program, or rustc's errors for the source as it is.
    ///
    /// # Errors
    ///
    /// If rustc can't be run, or a copy with probes does not compile.
    pub fn build(mut self, source: &Source) -> io::Result<Built> {
        let folder = self.folder.join("probes");
        let compiler = self.compiler.clone();
        let (errors, of_probes) = thread::scope(|scope| {
            let of_probes = scope.spawn(|| {
                let files =
                    PROBES.map(|(name, text)| File { name: name.into(), text: text.into() });
                compiler.errors(
                    &folder,
                    &files,
                    &["--crate-name=hanoi_trace", "--crate-type=rlib", "lib.rs"],
                )
            });
            (self.check(source.files()), of_probes.join().expect("the compiler returns its errors"))
        });
        if let Some(error) = of_probes?.first() {
            return Err(io::Error::other(format!(
                "it needs Rust 1.85 or later: {}",
                error.message
            )));
        }
        let errors = errors?;
        if !errors.is_empty() {
            return Ok(Built::Errors(errors));
        }

        self.compiler.add_library("hanoi_trace", &folder.join("libhanoi_trace.rlib"));
        let folder = self.folder.join("copy");
        let start = if self.call.is_some() { Start::Expression } else { Start::Main };
        let arguments = ["--crate-name=walked", "--", &source.files()[0].name];
        traced::build(source, start, &|files| self.compiler.errors(&folder, files, &arguments))?;
        Ok(Built::Program(folder.join("walked").with_extension(env::consts::EXE_EXTENSION)))
    }
}

/// What [`Standalone::build`] comes to.
pub enum Built {
    /// The program. [`Trace::read`](crate::Trace::read) reads what it prints.
    Program(PathBuf),
    /// The source does not compile as it is.
    Errors(Vec<Diagnostic>),
}
