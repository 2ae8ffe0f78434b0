//! Runs rustc on files that are written for the purpose.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs, io};

use crate::cargo::{self, Artifact, Diagnostic};
use crate::process::{self, Clock, Ended, Limit};
use crate::source::File;

#[derive(Clone, Debug)]
pub(crate) struct Compiler {
    program: OsString,
    edition: String,
    /// What cargo gives to each rustc.
    settings: Vec<String>,
    /// Arguments for rustc that name the libraries.
    dependencies: Vec<String>,
    deadline: Instant,
    /// All the variables that rustc gets, if not this program's own.
    pub environment: Option<BTreeMap<OsString, OsString>>,
}

impl Compiler {
    pub fn new(edition: &str, deadline: Instant) -> Compiler {
        Compiler {
            program: env::var_os("RUSTC").unwrap_or("rustc".into()),
            edition: edition.to_string(),
            settings: Vec::new(),
            dependencies: Vec::new(),
            deadline,
            environment: None,
        }
    }

    /// Returns the compiler with which cargo has built the running program.
    pub fn of_this_program(deadline: Instant) -> Compiler {
        let flags = env!("BUILT_WITH_CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f');
        let mut settings: Vec<String> = flags.map(String::from).collect();
        settings
            .extend(option_env!("BUILT_WITH_RUSTC_LINKER").map(|path| format!("-Clinker={path}")));
        settings.push(format!("--target={}", env!("BUILT_WITH_TARGET")));
        Compiler {
            program: env!("BUILT_WITH_RUSTC").into(),
            settings,
            ..Compiler::new("", deadline)
        }
    }

    pub fn in_edition(&self, edition: &str) -> Compiler {
        Compiler { edition: edition.to_string(), ..self.clone() }
    }

    /// Lets the code use what cargo has built, if that is a library.
    pub fn add_artifact(&mut self, artifact: &Artifact) {
        for file in artifact.libraries() {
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
        let mut all: Vec<&str> =
            self.settings.iter().chain(&self.dependencies).map(String::as_str).collect();
        all.extend(["--edition", &self.edition, "--cap-lints=allow", "--error-format=json"]);
        all.extend(["-Ccodegen-units=1", "-Cembed-bitcode=no", "-Cstrip=debuginfo"]);
        let ended = self.run(folder, &[&all, arguments].concat())?;
        let errors = cargo::diagnostics(&ended.stderr, "error");
        if errors.is_empty() && !ended.succeeded {
            return Err(io::Error::other(format!("rustc failed: {}", ended.stderr.trim_end())));
        }
        Ok(errors)
    }

    /// Returns all that tells this rustc from another. rustup chooses one by the `folder`.
    pub fn version(&self, folder: &Path) -> io::Result<String> {
        Ok(self.run(folder, &["-vV"])?.stdout)
    }

    fn run(&self, folder: &Path, arguments: &[&str]) -> io::Result<Ended> {
        let named = self.environment.as_ref().and_then(|all| all.get(OsStr::new("RUSTC")));
        let mut rustc = Command::new(named.unwrap_or(&self.program));
        if let Some(variables) = &self.environment {
            rustc.env_clear().envs(variables);
        }
        let time = self.deadline.saturating_duration_since(Instant::now());
        let ended = process::run(rustc.current_dir(folder).args(arguments), Clock::FromStart(time))
            .map_err(|error| io::Error::other(format!("can't start rustc: {error}")))?;
        if ended.limit == Some(Limit::Time) {
            Err(io::Error::other("the compiler took too long"))
        } else {
            Ok(ended)
        }
    }
}
