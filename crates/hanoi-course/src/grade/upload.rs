//! Reads what a student handed in: a folder, a zip or one file. Nothing is unpacked to the disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::files::{Files, safe_path};

/// For one exercise's `src/`.
pub(super) const SOURCE_LIMIT: u64 = 1 << 20;

/// For all the source files of a submission.
const ALL_SOURCES_LIMIT: u64 = 32 << 20;

/// For all its zips together, as they are packed. And for all that they would unpack to.
const PACKED_LIMIT: u64 = 256 << 20;
const UNPACKED_LIMIT: u64 = 1 << 30;

const MAX_FILES: usize = 50_000;
const MAX_NESTED_ZIPS: usize = 3;
const MAX_FOLDER_DEPTH: usize = 16;

/// These hold no answers, or none of the student's.
const OTHER_FOLDERS: [&str; 7] =
    ["target", "solutions", "crates", "docs", "backups", "tests", "__MACOSX"];

/// The source files of one submission. A zip counts as a folder.
#[derive(Default)]
pub(super) struct Upload {
    pub files: Files,
    /// How many files have been looked at, and the bytes that count towards each limit.
    seen: usize,
    sources: u64,
    packed: u64,
    unpacked: u64,
}

impl Upload {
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
            self.count(&name)?;
            let is_file = entry.file_type().is_file() || (entry.depth() == 0 && path.is_file());
            if is_file && is_zip(&name) {
                spend(
                    &mut self.packed,
                    fs::metadata(entry.path())?.len(),
                    PACKED_LIMIT,
                    "its zips",
                )?;
                self.add_zip(BufReader::new(File::open(entry.path())?), &name, 1)?;
            } else if is_file && is_source(&name) {
                self.add_file(&name, File::open(entry.path())?, 0)?;
            }
        }
        Ok(())
    }

    /// Adds a file that lies inside this many of the student's zips.
    pub fn add_file(&mut self, name: &Path, contents: impl Read, zips: usize) -> io::Result<()> {
        self.count(name)?;
        let mut bytes = Vec::new();
        if is_left_out(name) {
            return Ok(());
        } else if is_zip(name) {
            contents.take(PACKED_LIMIT + 1 - self.packed).read_to_end(&mut bytes)?;
            spend(&mut self.packed, bytes.len() as u64, PACKED_LIMIT, "its zips")?;
            self.add_zip(Cursor::new(bytes), name, zips + 1)?;
        } else if is_source(name) {
            contents.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes)?;
            spend(&mut self.sources, bytes.len() as u64, ALL_SOURCES_LIMIT, "its source files")?;
            self.files.insert(name.to_path_buf(), bytes);
        }
        Ok(())
    }

    fn add_zip(&mut self, zip: impl Read + Seek, name: &Path, depth: usize) -> io::Result<()> {
        if depth > MAX_NESTED_ZIPS {
            return Err(io::Error::other(format!("it has zips more than {MAX_NESTED_ZIPS} deep")));
        }
        let about =
            |error: zip::result::ZipError| io::Error::other(format!("{}: {error}", name.display()));
        let mut archive = ZipArchive::new(zip).map_err(about)?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(about)?;
            spend(&mut self.unpacked, entry.size(), UNPACKED_LIMIT, "its zips, once unpacked,")?;
            if let Some(path) = safe_path(entry.name()).filter(|_| entry.is_file()) {
                self.add_file(&name.join(path), &mut entry as &mut dyn Read, depth)?;
            }
        }
        Ok(())
    }

    fn count(&mut self, name: &Path) -> io::Result<()> {
        self.seen += 1;
        if self.seen > MAX_FILES {
            return Err(io::Error::other(format!("it has over {MAX_FILES} files")));
        }
        if name.components().count() > MAX_FOLDER_DEPTH && !is_left_out(name) {
            return Err(io::Error::other(format!(
                "it has folders more than {MAX_FOLDER_DEPTH} deep"
            )));
        }
        Ok(())
    }
}

fn spend(total: &mut u64, bytes: u64, limit: u64, what: &str) -> io::Result<()> {
    *total = total.saturating_add(bytes);
    if *total > limit {
        return Err(io::Error::other(format!("{what} come to over {} MiB", limit >> 20)));
    }
    Ok(())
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
