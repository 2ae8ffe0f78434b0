//! The one place that reads zips.

use std::io::{self, Read, Seek};
use std::path::PathBuf;

use zip::ZipArchive;

use crate::files::stays_inside;

/// A zip whose files are read one at a time, and never straight to the disk.
pub struct Archive<R>(ZipArchive<R>);

impl<R: Read + Seek> Archive<R> {
    pub fn new(zip: R) -> io::Result<Archive<R>> {
        Ok(Archive(ZipArchive::new(zip)?))
    }

    /// Returns the index and the path of each file. Links are left out, and so are paths that lead
    /// out of the zip.
    pub fn files(&mut self) -> io::Result<Vec<(usize, PathBuf)>> {
        let mut files = Vec::new();
        for index in 0..self.0.len() {
            let entry = self.0.by_index_raw(index)?;
            if let Some(path) =
                entry.enclosed_name().filter(|path| entry.is_file() && stays_inside(path))
            {
                files.push((index, path));
            }
        }
        Ok(files)
    }

    /// A zip may lie about a file's size, so read this through an `Allowance`.
    pub fn open(&mut self, index: usize) -> io::Result<impl Read> {
        Ok(self.0.by_index(index)?)
    }
}
