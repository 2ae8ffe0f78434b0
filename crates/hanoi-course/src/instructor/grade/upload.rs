//! Reads what a student handed in: a folder, a zip or one file. Nothing is unpacked to the disk.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::archive::Archive;
use crate::files::{Allowance, Files, about};

/// For one exercise's `src/`.
pub(super) const SOURCE_LIMIT: u64 = 1 << 20;

/// For all the source files of a submission.
const ALL_SOURCES_LIMIT: u64 = 32 << 20;

/// For all its zips together, as they are packed.
const ZIPS_LIMIT: u64 = 256 << 20;

const MAX_FILES: usize = 50_000;
const MAX_NESTED_ZIPS: usize = 3;
const MAX_FOLDER_DEPTH: usize = 16;

/// These hold no answers, or none of the student's.
const OTHER_FOLDERS: [&str; 7] =
    ["target", "solutions", "crates", "docs", "backups", "tests", "__MACOSX"];

/// The source files of one submission. A zip counts as a folder.
pub(super) struct Upload {
    pub files: Files,
    /// How many files have been looked at.
    seen: usize,
    sources: Allowance,
    zips: Allowance,
}

impl Upload {
    pub fn new() -> Upload {
        let sources = Allowance::new("its source files", ALL_SOURCES_LIMIT);
        Upload {
            files: Files::new(),
            seen: 0,
            sources,
            zips: Allowance::new("its zips", ZIPS_LIMIT),
        }
    }

    /// Adds a file, or all that is in a folder, under the name `at`.
    ///
    /// Links inside a folder are not followed: they could lead to another student's work.
    pub fn add_from_disk(&mut self, path: &Path, at: &Path) -> io::Result<()> {
        let inner = |found: &Path| {
            at.join(found.strip_prefix(path).unwrap_or(found)).components().collect::<PathBuf>()
        };
        let walk = WalkDir::new(path).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_left_out(&inner(entry.path()))) {
            let entry = entry?;
            let name = inner(entry.path());
            let is_file = entry.file_type().is_file() || (entry.depth() == 0 && path.is_file());
            if self.wants(&name)? && is_file {
                self.add_file(&name, &mut File::open(entry.path())?, 0)?;
            }
        }
        Ok(())
    }

    /// Adds a file of a zip under the name `at`. It lies inside this many of the student's zips.
    pub fn add_zipped(
        &mut self,
        archive: &mut Archive<impl Read + Seek>,
        index: usize,
        at: &Path,
        zips: usize,
    ) -> io::Result<()> {
        if self.wants(at)? {
            self.add_file(at, &mut archive.open(index).map_err(about(at))?, zips)?;
        }
        Ok(())
    }

    fn add_file(&mut self, name: &Path, contents: &mut dyn Read, zips: usize) -> io::Result<()> {
        if !is_zip(name) {
            self.files
                .insert(name.to_path_buf(), self.sources.read(contents.take(SOURCE_LIMIT + 1))?);
            return Ok(());
        }
        if zips == MAX_NESTED_ZIPS {
            return Err(io::Error::other(format!("it has zips more than {MAX_NESTED_ZIPS} deep")));
        }
        let mut archive =
            Archive::new(Cursor::new(self.zips.read(contents)?)).map_err(about(name))?;
        for (index, path) in archive.files().map_err(about(name))? {
            self.add_zipped(&mut archive, index, &name.join(path), zips + 1)?;
        }
        Ok(())
    }

    /// Counts a file or a folder, and returns whether a file of that name could hold an answer.
    fn wants(&mut self, name: &Path) -> io::Result<bool> {
        self.seen += 1;
        if self.seen > MAX_FILES {
            return Err(io::Error::other(format!("it has over {MAX_FILES} files")));
        }
        if name.components().count() > MAX_FOLDER_DEPTH && !is_left_out(name) {
            return Err(io::Error::other(format!(
                "it has folders more than {MAX_FOLDER_DEPTH} deep"
            )));
        }
        Ok(!is_left_out(name) && (is_zip(name) || is_source(name)))
    }
}

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Notepad, and some platforms, add `.txt` to a name.
pub(super) fn is_rust(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.ends_with(".rs") || name.ends_with(".rs.txt")
}

fn is_source(path: &Path) -> bool {
    is_rust(path) || path.iter().any(|part| part == "src")
}

/// Inside a `src`, a module may have any name.
fn is_left_out(path: &Path) -> bool {
    let mut parts = path.iter().map(|part| part.to_string_lossy()).take_while(|part| part != "src");
    parts.any(|part| part.starts_with('.') || OTHER_FOLDERS.contains(&&*part))
}
