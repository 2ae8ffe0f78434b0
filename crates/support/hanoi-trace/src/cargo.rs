//! Reads what cargo and rustc say when they are asked for JSON.

use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use jzon::JsonValue;

use crate::source::File;

/// A library or a program that cargo has built.
pub struct Artifact {
    /// Its name in Rust code.
    pub name: String,
    /// The edition that it is written in.
    pub edition: String,
    /// Its main source file.
    pub source: PathBuf,
    /// Its package's `Cargo.toml`.
    pub manifest: PathBuf,
    /// What was built.
    pub files: Vec<PathBuf>,
    /// The program, if this is an integration test.
    pub test: Option<PathBuf>,
}

/// An error or a warning of rustc's.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Such as `error`, `note` or `help`.
    pub level: String,
    /// Its first line.
    pub message: String,
    /// All of it, as rustc prints it.
    pub rendered: String,
    /// The line that it is about. A count of the others has none.
    pub line: Option<usize>,
    /// Its code, such as `E0382`.
    pub code: Option<String>,
    /// Each place that it mentions, the main one first.
    pub places: Vec<Place>,
    /// The code that it underlines, the main piece first.
    pub marks: Vec<Mark>,
    /// The notes and the suggestions under it.
    pub notes: Vec<Diagnostic>,
}

/// A piece of code that a [`Diagnostic`] underlines. In a library's macro, it is the macro's use.
#[derive(Clone, Debug)]
pub struct Mark {
    /// The file's name, with `/` on every system.
    pub file: String,
    /// The line on which it starts.
    pub line: usize,
    /// That line.
    pub text: String,
    /// Which of that line's characters are underlined, counted from 0.
    pub columns: Range<usize>,
    /// What is said about it, if anything.
    pub label: String,
    /// What a suggestion would put in its place.
    pub replacement: Option<String>,
}

/// A place in a file that a [`Diagnostic`] mentions.
#[derive(Clone, Debug)]
pub struct Place {
    /// The file's name, with `/` on every system.
    pub file: String,
    /// Where it starts.
    pub byte: usize,
    /// What is said about it, if anything.
    pub label: String,
}

impl Place {
    /// Returns the text before this place, if it is in one of the `files`.
    pub(crate) fn text_before<'a>(&self, files: &'a [File]) -> Option<&'a str> {
        files.iter().find(|file| file.name == self.file)?.text.get(..self.byte)
    }
}

impl Artifact {
    /// Returns the files to link to, if this is a library. Cargo can keep its metadata apart.
    pub(crate) fn libraries(&self) -> impl Iterator<Item = &Path> {
        let is_library =
            |file: &&Path| file.extension().is_some_and(|end| end == "rlib" || end == "rmeta");
        self.files.iter().map(PathBuf::as_path).filter(is_library)
    }
}

/// Returns the cargo that started this program, or else the usual one.
pub fn command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Returns the artifacts in cargo's `output`.
pub fn artifacts(output: &str) -> Vec<Artifact> {
    let path = |json: &JsonValue| PathBuf::from(json.to_string());
    let artifact = |said: JsonValue| Artifact {
        name: said["target"]["name"].to_string().replace('-', "_"),
        edition: said["target"]["edition"].to_string(),
        source: path(&said["target"]["src_path"]),
        manifest: path(&said["manifest_path"]),
        files: said["filenames"].members().map(path).collect(),
        test: (said["target"]["kind"][0] == "test").then(|| path(&said["executable"])),
    };
    messages(output).filter(|said| said["reason"] == "compiler-artifact").map(artifact).collect()
}

/// Returns the diagnostics of one `level`, such as `"error"`, in cargo's `output` or in rustc's.
pub fn diagnostics(output: &str, level: &str) -> Vec<Diagnostic> {
    let unwrapped = |mut said: JsonValue| match said["reason"].as_str() {
        Some("compiler-message") => said["message"].take(),
        _ => said,
    };
    let all = messages(output).map(unwrapped);
    all.filter(|said| said["level"] == level).map(|said| diagnostic(&said)).collect()
}

fn diagnostic(said: &JsonValue) -> Diagnostic {
    let marks: Vec<Mark> = spans(said).into_iter().map(mark).collect();
    Diagnostic {
        level: said["level"].to_string(),
        message: said["message"].to_string(),
        rendered: said["rendered"].to_string(),
        line: marks.first().map(|mark| mark.line),
        code: said["code"]["code"].as_str().map(String::from),
        places: places(said),
        marks,
        notes: said["children"].members().map(diagnostic).collect(),
    }
}

fn mark(span: &JsonValue) -> Mark {
    let label = span["label"].as_str().unwrap_or_default().to_string();
    // Rustc names the files of the crate that it compiles from the current folder, and others whole.
    let file = span["file_name"].to_string().replace('\\', "/");
    if span["expansion"].is_object() && (file.starts_with('/') || file.contains(":/")) {
        return Mark { label, ..mark(&span["expansion"]["span"]) };
    }
    let first_line = &span["text"][0];
    let column = |name: &str| first_line[name].as_usize().unwrap_or(1).saturating_sub(1);
    Mark {
        file,
        line: span["line_start"].as_usize().unwrap_or_default(),
        text: first_line["text"].as_str().unwrap_or_default().to_string(),
        columns: column("highlight_start")..column("highlight_end"),
        label,
        replacement: span["suggested_replacement"].as_str().map(String::from),
    }
}

fn messages(output: &str) -> impl Iterator<Item = JsonValue> {
    output.lines().filter_map(|line| jzon::parse(line).ok())
}

fn spans(said: &JsonValue) -> Vec<&JsonValue> {
    let mut spans: Vec<&JsonValue> = said["spans"].members().collect();
    spans.sort_by_key(|span| span["is_primary"] != true);
    spans
}

fn places(said: &JsonValue) -> Vec<Place> {
    let file = said["file_name"].as_str().map(|name| name.replace('\\', "/"));
    let mut inner = spans(said);
    inner.extend(said["children"].members());
    // An error inside a macro also says where the macro was used.
    if said["expansion"].is_object() {
        inner.push(&said["expansion"]["span"]);
    }
    let label = said["label"].as_str().unwrap_or_default().to_string();
    let own =
        file.zip(said["byte_start"].as_usize()).map(|(file, byte)| Place { file, byte, label });
    own.into_iter().chain(inner.into_iter().flat_map(places)).collect()
}
