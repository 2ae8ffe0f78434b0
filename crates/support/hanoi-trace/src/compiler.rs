//! Runs rustc on files that are written for the purpose.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs, io};

use crate::cargo::{self, Artifact, Diagnostic};
use crate::process;
use crate::source::File;

#[derive(Clone, Debug)]
pub(crate) struct Compiler {
    pub edition: String,
    /// Arguments for rustc that name the libraries.
    dependencies: Vec<String>,
    deadline: Instant,
}

impl Compiler {
    pub fn new(edition: &str, deadline: Instant) -> Compiler {
        Compiler { edition: edition.to_string(), dependencies: Vec::new(), deadline }
    }

    /// Lets the code use what cargo has built, if that is a library.
    pub fn add_artifact(&mut self, artifact: &Artifact) {
        if let Some(file) = artifact.library() {
            self.add_library(&artifact.name, file);
        }
    }

    pub fn add_library(&mut self, name: &str, file: &Path) {
        let folder = file.parent().unwrap_or(Path::new("."));
        self.dependencies.push(format!("--extern={name}={}", file.display()));
        self.dependencies.push(format!("-Ldependency={}", folder.display()));
        self.dependencies.sort();
        self.dependencies.dedup();
    }

    /// Writes `files` into `folder`, runs rustc there with these arguments, and returns its errors.
    pub fn errors(
        &self,
        folder: &Path,
        files: &[File],
        arguments: &[&str],
    ) -> io::Result<Vec<Diagnostic>> {
        for File { name, text } in files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(folder).args(&self.dependencies);
        rustc.args(["--edition", &self.edition, "--cap-lints=allow", "--error-format=json"]);
        rustc
            .args(["-Ccodegen-units=1", "-Cembed-bitcode=no", "-Cstrip=debuginfo"])
            .args(arguments);
        let time = self.deadline.saturating_duration_since(Instant::now());
        let ended = process::run(&mut rustc, time)
            .map_err(|error| io::Error::other(format!("can't start rustc: {error}")))?;
        let errors = cargo::diagnostics(&ended.stderr, "error");
        if ended.limit.is_some() {
            Err(io::Error::other("the compiler took too long"))
        } else if errors.is_empty() && !ended.succeeded {
            Err(io::Error::other(format!("rustc failed: {}", ended.stderr.trim_end())))
        } else {
            Ok(errors)
        }
    }
}
