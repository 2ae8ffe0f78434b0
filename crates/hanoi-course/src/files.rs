//! Reading and writing files, with errors that say which file.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

/// Files by their path from some folder, and their contents.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Returns a function that puts `path` into an error's message.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{path:?}: {error}"))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(about(path))
}

/// Reads a text file, with Windows line ends turned into `\n`.
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(path).map_err(about(path))?.replace("\r\n", "\n"))
}

/// Writes a file, and first makes the folders that it needs.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .map_err(about(path))
}

/// Reads the files under `folder`, but for the paths that `skip` picks, up to `limit` bytes in all.
///
/// Links and devices are left out: a link may lead anywhere, and a device may never end.
pub fn read_tree(folder: &Path, skip: &dyn Fn(&Path) -> bool, limit: u64) -> io::Result<Files> {
    /// What an entry counts for besides its contents, so that countless empty ones are refused too.
    const ENTRY_BYTES: u64 = 1024;

    let inner = |entry: &DirEntry| entry.path().strip_prefix(folder).unwrap_or(folder).to_owned();
    let mut files = Files::new();
    let mut total: u64 = 0;
    for entry in
        WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !skip(&inner(entry)))
    {
        let entry = entry?;
        let is_file = entry.file_type().is_file();
        let size = if is_file { entry.metadata()?.len() } else { 0 };
        total = total.saturating_add(ENTRY_BYTES + size);
        if total > limit {
            return Err(io::Error::other(format!("the files come to over {} MiB", limit >> 20)));
        }
        if is_file {
            files.insert(inner(&entry), fs::read(entry.path()).map_err(about(entry.path()))?);
        }
    }
    Ok(files)
}

/// A student's text can hold anything, such as codes that would control the terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "?")
}

/// Returns the path of a zip's entry, unless it leads out of the zip. Some zips have `\` in them.
pub fn safe_path(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from(name.replace('\\', "/").trim_start_matches("./"));
    let is_safe = path.components().all(|part| matches!(part, Component::Normal(_)));
    Some(path).filter(|_| is_safe && !name.contains([':', '\0']))
}
