//! Reading and writing files, with errors that say which file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_cli::text::quoted;
use toml_edit::DocumentMut;
use walkdir::{DirEntry, WalkDir};

/// What a file counts for besides its contents, so that countless empty ones are refused too.
pub const ENTRY_BYTES: u64 = 1024;

/// Files by their path from some folder, and their contents.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Returns a function that puts `path` into an error's message.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", quoted(path)))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(about(path))
}

/// Reads a text file as [`text_of`] does, but refuses one of which that would lose a letter.
pub fn read_text(path: &Path) -> io::Result<String> {
    let text = io::read_to_string(&decoded(&read(path)?)[..]).map_err(about(path))?;
    Ok(text.replace("\r\n", "\n"))
}

pub fn read_manifest(path: &Path) -> io::Result<DocumentMut> {
    read_text(path)?.parse().map_err(io::Error::other).map_err(about(path))
}

/// Returns a file's text with no byte-order mark, and with `\n` for each line end.
pub fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&decoded(bytes)).replace("\r\n", "\n")
}

/// Takes a byte-order mark off, and turns UTF-16 into UTF-8. Any other bytes stay as they are.
pub fn decoded(bytes: &[u8]) -> Vec<u8> {
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut decoded = Vec::new();
    decoder.read_to_end(&mut decoded).expect("reading from memory can't fail");
    decoded
}

/// Writes a file, and first makes the folders that it needs.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .map_err(about(path))
}

pub fn write_tree(folder: &Path, files: &Files) -> io::Result<()> {
    files.iter().try_for_each(|(path, contents)| write(&folder.join(path), contents))
}

/// Reads the files under `folder`, but for the paths that `skip` picks, up to `limit` bytes in all.
///
/// Links and devices are left out: a link may lead anywhere, and a device may never end.
pub fn read_tree(folder: &Path, skip: &dyn Fn(&Path) -> bool, limit: u64) -> io::Result<Files> {
    let inner = |entry: &DirEntry| entry.path().strip_prefix(folder).unwrap_or(folder).to_owned();
    let mut files = Files::new();
    let mut allowance = Allowance::new("the files", limit);
    for entry in
        WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !skip(&inner(entry)))
    {
        let entry = entry?;
        allowance.spend(ENTRY_BYTES)?;
        if entry.file_type().is_file() {
            let file = File::open(entry.path()).map_err(about(entry.path()))?;
            files.insert(inner(&entry), allowance.read(file)?);
        }
    }
    Ok(files)
}

/// Copies a folder. Each file keeps its time, by which cargo knows that a build is up to date.
pub fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).unwrap_or(from));
        if entry.file_type().is_dir() {
            fs::create_dir_all(&copy).map_err(about(&copy))?;
        } else {
            fs::copy(entry.path(), &copy).map_err(about(&copy))?;
            File::options().write(true).open(&copy)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}

/// Returns the first of `backups/name-1`, `backups/name-2` and so on that does not exist.
pub fn free_backup(root: &Path, name: &str) -> PathBuf {
    let mut paths = (1..).map(|number| Path::new("backups").join(format!("{name}-{number}")));
    paths.find(|path| !root.join(path).exists()).expect("the numbers never end")
}

/// Counts bytes towards a limit.
pub struct Allowance {
    /// What the bytes are, in the plural.
    what: &'static str,
    limit: u64,
    used: u64,
}

impl Allowance {
    pub fn new(what: &'static str, limit: u64) -> Allowance {
        Allowance { what, limit, used: 0 }
    }

    pub fn spend(&mut self, bytes: u64) -> io::Result<()> {
        self.used = self.used.saturating_add(bytes);
        if self.used > self.limit {
            let problem = format!("{} come to over {} MiB", self.what, self.limit >> 20);
            return Err(io::Error::other(problem));
        }
        Ok(())
    }

    /// Copies all of `contents`, but gives up as soon as that is too much.
    pub fn copy(&mut self, contents: impl Read, to: &mut impl Write) -> io::Result<()> {
        let left = self.limit.saturating_sub(self.used);
        self.spend(io::copy(&mut contents.take(left.saturating_add(1)), to)?)
    }

    pub fn read(&mut self, contents: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(contents, &mut bytes).map(|()| bytes)
    }
}

/// Whether `path` stays inside any folder that it is joined to.
pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
