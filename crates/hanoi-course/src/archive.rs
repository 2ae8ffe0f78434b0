//! The one place that reads zips.

use std::io::{self, Read, Seek};
use std::path::PathBuf;

use zip::ZipArchive;

/// A zip whose files are read one at a time, and never straight to the disk.
pub struct Archive<R>(ZipArchive<R>);

impl<R: Read + Seek> Archive<R> {
    pub fn new(zip: R) -> io::Result<Archive<R>> {
        Ok(Archive(ZipArchive::new(zip)?))
    }

    /// Returns the index and the path of each file. No path leads out of the zip, on any system.
    pub fn files(&self) -> Vec<(usize, PathBuf)> {
        let path = |name: &str| -> PathBuf {
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            // To Windows, a `:` is the end of a drive's name.
            parts.map(|part| part.replace(':', "_")).collect()
        };
        let names =
            (0..self.0.len()).filter_map(|index| Some((index, self.0.name_for_index(index)?)));
        let files = names.filter(|(_, name)| !name.ends_with(['/', '\\']));
        files.map(|(index, name)| (index, path(name))).collect()
    }

    /// A zip may lie about a file's size, so read this through an `Allowance`.
    pub fn open(&mut self, index: usize) -> io::Result<impl Read> {
        let file = self.0.by_index(index)?;
        if file.is_symlink() { Err(io::Error::other("it is a link")) } else { Ok(file) }
    }
}
