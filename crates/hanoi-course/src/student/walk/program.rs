//! Traces a file, alone or in its cargo package: its `main`, an expression or a test.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use hanoi_cli::command::notice;
use hanoi_cli::signals;
use hanoi_cli::text::{quoted, refusal};
use hanoi_scenes::RecordedRun;
use hanoi_trace::cargo::{Artifact, Diagnostic};
use hanoi_trace::process::Ended;
use hanoi_trace::{Built, Event, File, ProgramSource, Standalone, Trace};
use regex_lite::Regex;

use super::package::Package;
use super::recording::{Walked, paths_of};
use super::refusals::{cannot_walk, does_not_compile, no_call, no_main};
use super::running::{self, KeptInput};
use crate::files;
use crate::trial::confinement::Confinement;
use crate::trial::job;
use crate::trial::tester::Tester;

/// About 3,000 lines, which is far more than anybody walks through.
const MAX_SOURCE: u64 = 100_000;

const BUILD_TIME: Duration = Duration::from_secs(120);

/// A file, and how it is to be run.
#[derive(Clone, Copy)]
pub(super) struct Program<'a> {
    /// What the user calls the code.
    pub name: &'a str,
    pub path: &'a Path,
    pub call: Option<&'a str>,
    /// The functions that are to have no steps.
    pub skipped: &'a [String],
    pub arguments: &'a [OsString],
    /// With `None`, it reads this program's own input.
    pub input: Option<&'a KeptInput>,
}

impl Program<'_> {
    /// Traces the file as a part of its cargo package, or else alone.
    pub fn trace(&self) -> io::Result<Walked> {
        check_size(self.path)?;
        let Some(package) = Package::around(self.path)? else {
            return self.trace_alone(&[], &Tester::new());
        };
        // From here on, Ctrl-C has to wait until the folder is gone.
        signals::check()?;
        let folder = tempfile::tempdir()?;
        let cache = cache().unwrap_or_else(|| folder.path().to_path_buf());
        let library = package.library.as_deref();
        let mut source =
            match ProgramSource::new(package.files.clone(), &package.named, library, self.call) {
                Ok(source) => self.prepared(source)?,
                Err(error) => {
                    let errors = package.errors(folder.path(), &cache)?;
                    return self.without(
                        &package,
                        cannot_walk("the package", error, &errors),
                        &errors,
                    );
                }
            };
        source.include(included(&package.folder, &package.files));
        match package.build(&source, folder.path(), &cache) {
            Ok(Built::Program(built)) => {
                let ended = running::run(self.command(&built), source.source(), self.input)?;
                self.walked(source, &ended, &package.folder)
            }
            Ok(Built::Errors(errors)) => {
                self.without(&package, does_not_compile("the package", &errors, false), &errors)
            }
            Err(error) => self.without(&package, cannot_walk(self.name, error, &[]), &[]),
        }
    }

    /// Traces the file alone, after its `package` has failed with this `problem`. That is returned
    /// if one of the `errors` is in the file, or if the file needs the package.
    fn without(
        &self,
        package: &Package,
        problem: io::Error,
        errors: &[Diagnostic],
    ) -> io::Result<Walked> {
        let mut marks = errors.iter().flat_map(|error| error.marks.first());
        if marks.any(|mark| mark.file == package.named) {
            return Err(problem);
        }
        let walked = self.trace_alone(&[], &Tester::new()).map_err(|_| problem)?;
        notice(format!(
            "the rest of the package can't be built, so {} is taken on its own",
            self.name
        ));
        Ok(walked)
    }

    /// Traces the file with its modules and these `libraries`. If `tester` is confined, so are the
    /// compiler and the program.
    pub fn trace_alone(&self, libraries: &[Artifact], tester: &Tester) -> io::Result<Walked> {
        check_size(self.path)?;
        signals::check()?;
        let folder = tempfile::tempdir()?;
        let mut standalone = Standalone::new(folder.path(), libraries, BUILD_TIME);
        standalone.set_environment(tester.environment.clone());
        let confinement = tester.confinement.as_ref().map(|all| all.with_writable(folder.path()));
        let confinement = confinement.as_ref();
        let src = self.path.parent().unwrap_or(self.path);
        let root = self.path.file_name().unwrap_or_default().to_string_lossy();
        let files = File::with_modules(src, &root, &read)?;
        let mut source = match ProgramSource::new(files.clone(), &root, None, self.call) {
            Ok(source) => self.prepared(source)?,
            Err(error) => {
                let errors = compile(confinement, || standalone.errors(&files))?;
                return Err(cannot_walk(self.name, error, &errors));
            }
        };
        if confinement.is_none() {
            source.include(included(src, &files));
        }
        let cache = cache().filter(|_| confinement.is_none());
        let built = compile(confinement, || standalone.build(&source, cache.as_deref()));
        signals::check()?;
        let ended = match built.map_err(|error| cannot_walk(self.name, error, &[]))? {
            Built::Program(built) if confinement.is_some() => {
                let command = tester.in_folder(self.command(&built), folder.path());
                running::follow(job::start(command, confinement)?.child(), false)?
            }
            Built::Program(built) => {
                running::run(self.command(&built), source.source(), self.input)?
            }
            Built::Errors(errors) => {
                return Err(does_not_compile(self.name, &errors, libraries.is_empty()));
            }
        };
        self.walked(source, &ended, src)
    }

    fn prepared(&self, mut source: ProgramSource) -> io::Result<ProgramSource> {
        if source.call().is_none() && source.source().main().is_none() {
            return Err(no_main(self.name, source.source(), source.named()));
        }
        for name in self.skipped {
            if !source.skip(name.trim_end_matches("()")) {
                let problem = format!("{} has no function {} to skip", self.name, quoted(name));
                return Err(refusal(
                    problem,
                    "give its name alone, as in `make_tree` or `Tree::new`",
                ));
            }
        }
        Ok(source)
    }

    fn command(&self, built: &Path) -> Command {
        let mut command = Command::new(built);
        command.args(self.arguments);
        command
    }

    /// The names of the files in `source` start from `folder`.
    fn walked(&self, source: ProgramSource, ended: &Ended, folder: &Path) -> io::Result<Walked> {
        let trace = Trace::read(&ended.stdout, &ended.stderr);
        let ending = running::ending(&trace, ended, source.call());
        let call = source.call().unwrap_or("main()").to_string();
        let named = source.named().to_string();
        let source = source.into_source();
        let run =
            RecordedRun { name: self.name.to_string(), call, source, trace, ending, bug: None };
        if !run.trace.events.iter().any(|event| matches!(event, Event::Enter { .. })) {
            return Err(no_call(&run, &named));
        }
        Ok(Walked { paths: paths_of(&run.source, folder), run, moves: None })
    }
}

/// The compiler has to be confined too, since `include_str!` can read any file.
fn compile<T: Send>(
    confinement: Option<&Confinement>,
    work: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    match confinement {
        Some(confinement) => confinement.start(work)?,
        None => work(),
    }
}

/// Returns the folder in which builds are kept for the next walk, if there can be one.
fn cache() -> Option<PathBuf> {
    let cache = dirs::cache_dir()?.join("hanoi-course");
    fs::create_dir_all(&cache).ok().map(|()| cache)
}

fn check_size(path: &Path) -> io::Result<()> {
    let found = path.metadata().map_err(|error| {
        refusal(files::about(path)(error), "check the file's name, and the folder that you are in")
    })?;
    if !found.is_file() {
        let problem = format!("{} is not a file", quoted(path));
        return Err(refusal(problem, "name the file that has `fn main`"));
    }
    if found.len() > MAX_SOURCE {
        let problem =
            format!("{} is too large: a file may have at most {MAX_SOURCE} bytes", quoted(path));
        let tip = "copy the functions that you want to see into a file of their own";
        return Err(refusal(problem, tip));
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<String> {
    check_size(path)?;
    files::read_text(path).map_err(|error| refusal(error, "save the file as UTF-8"))
}

/// Returns the text files that these `files` in `folder` name in an `include_str!`, a `#[path]` or
/// the like. A file that is named by its whole path needs no copy.
fn included(folder: &Path, files: &[File]) -> Vec<File> {
    let mention = Regex::new(r#"(?:\binclude\w*!\s*\(|#\[path\s*=)\s*"([^"]+)""#);
    let mention = mention.expect("the pattern is valid");
    let is_relative = |name: &str| {
        let mut parts = Path::new(name).components();
        !parts.any(|part| matches!(part, Component::Prefix(_) | Component::RootDir))
    };
    let mut included = Vec::new();
    for file in files {
        for found in mention.captures_iter(&file.text).filter(|found| is_relative(&found[1])) {
            let name = format!("{}{}", file.folder(), &found[1]);
            // If the file is missing, rustc says so.
            if let Ok(text) = fs::read_to_string(folder.join(&name)) {
                included.push(File { name, text });
            }
        }
    }
    included
}
