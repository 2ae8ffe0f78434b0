//! Reading and writing files, with errors that say which file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Files by their path from some folder, and their contents.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Returns a function that puts `path` into an error's message.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{path:?}: {error}"))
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

    let (mut files, mut total) = (Files::new(), 0_u64);
    let mut pending = vec![PathBuf::new()];
    while let Some(inner) = pending.pop() {
        for entry in fs::read_dir(folder.join(&inner)).map_err(about(&folder.join(&inner)))? {
            let entry = entry?;
            let (path, metadata) = (inner.join(entry.file_name()), entry.metadata()?);
            if skip(&path) {
                continue;
            }
            total = total
                .saturating_add(ENTRY_BYTES + if metadata.is_file() { metadata.len() } else { 0 });
            if total > limit {
                return Err(io::Error::other(format!(
                    "the files come to over {} MiB",
                    limit >> 20
                )));
            } else if metadata.is_dir() {
                pending.push(path);
            } else if metadata.is_file() {
                files.insert(path, fs::read(entry.path()).map_err(about(&entry.path()))?);
            }
        }
    }
    Ok(files)
}
