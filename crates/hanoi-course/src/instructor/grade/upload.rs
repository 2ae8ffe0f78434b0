//! Reads what a student handed in: folders, zips and lone files. No file is unpacked to the disk.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::archive::Archive;
use crate::files::{self, Allowance, Files};

/// For one exercise's `src/`.
pub(super) const SOURCE_LIMIT: u64 = 1 << 20;

/// For all the source files of a submission.
const ALL_SOURCES_LIMIT: u64 = 32 << 20;

/// For all the zips inside its zips. Each is copied to a temporary file.
const ZIPS_LIMIT: u64 = 4 << 30;

/// So much of a file that is not named as Rust is searched for Rust.
const OTHER_FILE_LIMIT: u64 = 64 << 10;

const MAX_FILES: usize = 50_000;
const MAX_NESTED_ZIPS: usize = 3;
const MAX_FOLDER_DEPTH: usize = 16;

/// These hold no answers, or none of the student's.
pub(super) const OTHER_FOLDERS: &str = "target solutions crates docs backups tests __MACOSX";

/// These come with the course, or with the student's system.
const OTHER_FILES: &str = "Cargo.lock Cargo.toml LICENSE README.md Thumbs.db desktop.ini";

/// Endings of files that are not opened, but in which a student may have put an answer.
pub(super) const OTHER_ARCHIVES: &str = "7z bz2 gz rar tar tgz xz zst";
pub(super) const DOCUMENTS: &str = "doc docx odt pages pdf rtf";

/// What one submission holds. A zip counts as a folder.
pub(super) struct Upload {
    /// The files that could be code, in UTF-8 if they were in UTF-16.
    pub files: Files,
    /// The files that hold no code.
    pub others: Vec<PathBuf>,
    /// What could not be looked into, each with the reason.
    pub closed: Vec<(PathBuf, String)>,
    /// How many files have been looked at.
    seen: usize,
    sources: Allowance,
    zips: Allowance,
}

impl Upload {
    pub fn new() -> Upload {
        Upload {
            files: Files::new(),
            others: Vec::new(),
            closed: Vec::new(),
            seen: 0,
            sources: Allowance::new("its source files", ALL_SOURCES_LIMIT),
            zips: Allowance::new("its zips", ZIPS_LIMIT),
        }
    }

    /// Adds a file, or all that is in a folder, under the name `at`. An error is a limit that the
    /// whole submission has passed.
    ///
    /// Links are not followed: they could lead to another student's work.
    pub fn add_from_disk(&mut self, path: &Path, at: &Path) -> io::Result<()> {
        let inner = |found: &Path| {
            at.join(found.strip_prefix(path).unwrap_or(found)).components().collect::<PathBuf>()
        };
        let walk = WalkDir::new(path).follow_root_links(false).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_left_out(&inner(entry.path()))) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => {
                    let name = inner(entry.path());
                    self.add(&name, |upload| upload.read_from_disk(entry.path(), &name))?;
                }
                Err(error) => {
                    self.add(&inner(error.path().unwrap_or(path)), |_| Err(error.into()))?
                }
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
        self.add(at, |upload| {
            let contents = archive.open(index)?;
            if !is_zip(at) {
                return upload.read_file(at, contents);
            }
            let mut copy = tempfile::tempfile()?;
            upload.zips.copy(contents, &mut copy)?;
            upload.read_zip(at, copy, zips)
        })
    }

    /// Reads one file, if it is wanted. Where `read` fails, the rest can still be graded.
    fn add(
        &mut self,
        name: &Path,
        read: impl FnOnce(&mut Upload) -> io::Result<()>,
    ) -> io::Result<()> {
        if is_left_out(name) {
            return Ok(());
        }
        self.seen += 1;
        if name.components().count() > MAX_FOLDER_DEPTH {
            let reason = format!("it lies more than {MAX_FOLDER_DEPTH} folders deep");
            self.closed.push((name.to_path_buf(), reason));
        } else if let Err(error) = read(self) {
            self.closed.push((name.to_path_buf(), error.to_string()));
        }
        if self.seen > MAX_FILES {
            return Err(io::Error::other(format!("it has over {MAX_FILES} files")));
        }
        self.sources.spend(0).and(self.zips.spend(0))
    }

    fn read_from_disk(&mut self, path: &Path, name: &Path) -> io::Result<()> {
        if !fs::symlink_metadata(path)?.is_file() {
            return Err(io::Error::other("it is a link or a device"));
        }
        let file = File::open(path)?;
        if is_zip(name) { self.read_zip(name, file, 0) } else { self.read_file(name, file) }
    }

    fn read_zip(&mut self, name: &Path, zip: File, zips: usize) -> io::Result<()> {
        if zips == MAX_NESTED_ZIPS {
            return Err(io::Error::other(format!("it lies inside {MAX_NESTED_ZIPS} other zips")));
        }
        let mut archive = Archive::new(BufReader::new(zip))?;
        for (index, path) in archive.files() {
            self.add_zipped(&mut archive, index, &name.join(path), zips + 1)?;
        }
        Ok(())
    }

    fn read_file(&mut self, name: &Path, contents: impl Read) -> io::Result<()> {
        if ends_in(name, OTHER_ARCHIVES) {
            return Err(io::Error::other("zip is the only kind of archive that is opened"));
        }
        let is_source = is_rust(name) || name.iter().any(|part| part == "src");
        let mut bytes = Vec::new();
        let limit = if is_source { SOURCE_LIMIT + 1 } else { OTHER_FILE_LIMIT };
        contents.take(limit).read_to_end(&mut bytes)?;
        if !is_source && !has_function(&files::text_of(&bytes)) {
            self.others.push(name.to_path_buf());
            return Ok(());
        }
        self.sources.spend(bytes.len() as u64)?;
        // What was cut off at the limit has to stay too large.
        let is_cut = bytes.len() as u64 > SOURCE_LIMIT;
        let bytes = if is_cut { bytes } else { files::decoded(&bytes) };
        match self.files.get(name) {
            Some(other) if *other != bytes => Err(io::Error::other("another file has its name")),
            _ => Ok(_ = self.files.insert(name.to_path_buf(), bytes)),
        }
    }
}

/// A picture or a PDF may have these letters by chance, but it has zeros too.
fn has_function(text: &str) -> bool {
    text.contains("fn ") && !text.contains('\0')
}

pub(super) fn ends_in(path: &Path, endings: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.split(' ').any(|known| ending.eq_ignore_ascii_case(known))
}

pub(super) fn is_zip(path: &Path) -> bool {
    ends_in(path, "zip")
}

/// Notepad, and some platforms, add `.txt` to a name.
pub(super) fn is_rust(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.ends_with(".rs") || name.ends_with(".rs.txt")
}

/// A hidden file never counts. In the innermost `src`, a module may have any name.
fn is_left_out(path: &Path) -> bool {
    let parts: Vec<Cow<'_, str>> = path.iter().map(|part| part.to_string_lossy()).collect();
    let module = parts.iter().rposition(|part| part == "src").map(|src| src + 1);
    let is_other = |part: &str| {
        OTHER_FOLDERS.split(' ').chain(OTHER_FILES.split(' ')).any(|other| other == part)
    };
    // The course's solutions each have a folder. A file right in `solutions` is the student's own.
    let is_own = |place: usize| {
        Some(place) == module || (parts[place] == "solutions" && place + 2 >= parts.len())
    };
    parts
        .iter()
        .enumerate()
        .any(|(place, part)| part.starts_with('.') || (is_other(part) && !is_own(place)))
}
