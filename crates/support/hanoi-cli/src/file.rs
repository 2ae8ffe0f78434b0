//! The one writer of each file that a user asks for. It never costs them another file.
//!
//! A page or a picture whose [seal] is intact is replaced. Any other file that is in the way is
//! first kept under a new name, unless it is empty or the new file is equal to it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::NamedTempFile;

use crate::command::notice;
use crate::text::{printable, refusal};
use crate::{seal, signals};

/// The endings of source code and manifests. Under another name they would break their program.
const SOURCE_CODE: [&str; 7] = ["rs", "toml", "c", "cpp", "h", "java", "py"];

/// No command writes a larger page or picture, so no more is read in search of a seal.
const MAX_SEALED_BYTES: u64 = 64 << 20;

/// A path that has been found safe to write to.
pub struct Output {
    path: PathBuf,
    /// Whether the file at the path is this output's own, from an earlier write.
    is_written: AtomicBool,
}

impl Output {
    /// Checks `path` now, so that no long run ends in a refusal.
    ///
    /// # Errors
    ///
    /// If it is one of the `inputs` or a file in one of them, if source code is there, or if it
    /// can't be written.
    pub fn new(path: &Path, inputs: &[&Path]) -> io::Result<Output> {
        let output = Output { path: path.to_path_buf(), is_written: AtomicBool::new(false) };
        if !is_replaced(path) && !path.is_dir() {
            return Ok(output);
        }
        let target = output.target().map_err(|error| output.failure(&error))?;
        if target.exists() {
            let refuse = |reason: &str| {
                let problem = format!("{} {reason}, and would be written over", path.display());
                Err(refusal(problem, "name another file for the output"))
            };
            let mut inputs = inputs.iter().filter_map(|input| fs::canonicalize(input).ok());
            if inputs.any(|input| target.starts_with(input)) {
                return refuse("is an input too");
            }
            if is_source_code(&target) {
                return refuse("is source code");
            }
            // This fails for a folder, and for a file that is locked or read-only.
            let opened = File::options().read(true).append(true).open(&target);
            opened.map_err(|error| output.failure(&error))?;
        }
        draft_for(&target).map_err(|error| output.failure(&error))?;
        Ok(output)
    }

    /// Returns the path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the file that gets the contents: the same for each spelling, and through each link.
    ///
    /// # Errors
    ///
    /// If its folder does not exist.
    pub fn target(&self) -> io::Result<PathBuf> {
        let path = std::path::absolute(&self.path)?;
        fs::canonicalize(&path).or_else(|error| {
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
            Ok(fs::canonicalize(folder)?.join(name))
        })
    }

    /// Writes the file whole or not at all. If that fails, a file that was there stays as it was.
    ///
    /// # Errors
    ///
    /// If it can't be written, or the program is asked to end meanwhile.
    pub fn write(&self, fill: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
        self.replace(|file| fill(file).and_then(|()| signals::check())).map_err(|error| {
            match signals::must_end() {
                true => io::Error::other(format!(
                    "interrupted, so {} was not written",
                    self.path.display()
                )),
                false => self.failure(&error),
            }
        })
    }

    /// Like [`Output::write`], for contents that are ready. It goes ahead even after Ctrl-C.
    ///
    /// # Errors
    ///
    /// If the file can't be written.
    pub fn save(&self, contents: &[u8]) -> io::Result<()> {
        self.replace(|mut file| file.write_all(contents)).map_err(|error| self.failure(&error))
    }

    fn replace(&self, fill: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
        if !is_replaced(&self.path) {
            return fill(File::create(&self.path)?);
        }
        let target = self.target()?;
        let (file, draft) = draft_for(&target)?.into_parts();
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        fill(file)?;
        if !self.is_written.load(Ordering::Relaxed) && would_be_lost(&target, &draft)? {
            self.keep(&target)?;
        }
        draft.persist(&target)?;
        self.is_written.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Gives the file at `target` a name that is free, and says so.
    fn keep(&self, target: &Path) -> io::Result<()> {
        let kept = reserve_name(target)?;
        if let Err(error) = fs::rename(target, &kept) {
            fs::remove_file(&kept)?;
            return Err(error);
        }
        // Where the path is a link, the file may lie in another folder.
        let shown = match self.path.is_symlink() {
            true => kept,
            false => self.path.with_file_name(kept.file_name().unwrap_or_default()),
        };
        let line = format!("the earlier {} is kept as {}", self.path.display(), shown.display());
        notice(printable(&line));
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> io::Error {
        let tip = "name a file that is not open elsewhere, in a folder that exists, has room, and \
                   is yours to change";
        refusal(format!("can't write {}: {}", self.path.display(), error.kind()), tip)
    }
}

/// Whether an [`Output`] replaces what is at `path`. A device or a pipe is written to instead.
pub fn is_replaced(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|found| !found.is_file())
}

fn is_source_code(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    SOURCE_CODE.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// Whether the file at `old` may hold a person's work that the one at `new` lacks.
fn would_be_lost(old: &Path, new: &Path) -> io::Result<bool> {
    if !old.exists() || are_equal(old, new)? {
        return Ok(false);
    }
    let mut contents = Vec::new();
    File::open(old)?.take(MAX_SEALED_BYTES).read_to_end(&mut contents)?;
    let is_own_work = std::str::from_utf8(&contents).is_ok_and(seal::is_intact);
    Ok(!contents.is_empty() && !is_own_work)
}

/// Compares two files piece by piece, since the steps of a long run may not fit into memory.
fn are_equal(one: &Path, other: &Path) -> io::Result<bool> {
    let mut one = BufReader::new(File::open(one)?);
    let mut other = BufReader::new(File::open(other)?);
    loop {
        let piece = one.fill_buf()?;
        let other_piece = other.fill_buf()?;
        let length = piece.len().min(other_piece.len());
        if length == 0 || piece[..length] != other_piece[..length] {
            return Ok(piece.is_empty() && other_piece.is_empty());
        }
        one.consume(length);
        other.consume(length);
    }
}

/// For `marks.csv`, makes an empty file with the first free name of `marks.old-1.csv`,
/// `marks.old-2.csv` and so on. The ending stays, so that the same program opens it.
fn reserve_name(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let mut name = path.file_stem().unwrap_or_default().to_os_string();
        name.push(format!(".old-{number}"));
        if let Some(ending) = path.extension() {
            name.push(".");
            name.push(ending);
        }
        let free = path.with_file_name(name);
        match File::create_new(&free) {
            Ok(_) => return Ok(free),
            Err(_) if fs::symlink_metadata(&free).is_ok() => number += 1,
            Err(error) => return Err(error),
        }
    }
}

fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // From here on, Ctrl-C has to wait until the draft is gone.
    signals::must_end();
    // `tempfile`'s own files are private to their owner, which a page for a class must not be.
    tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failed_write_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("slide.svg");
        fs::write(&path, "old").unwrap();

        let result = Output::new(&path, &[]).unwrap().write(|mut file| {
            file.write_all(b"half of the new")?;
            Err(io::ErrorKind::StorageFull.into())
        });

        assert!(result.unwrap_err().to_string().contains("no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    /// Returns each file of a folder as `name: text`.
    fn listing(folder: &Path) -> Vec<String> {
        let mut lines = Vec::new();
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(entry.path()).unwrap();
            lines.push(format!("{}: {text}", entry.file_name().to_string_lossy()));
        }
        lines.sort();
        lines
    }

    #[test]
    fn file_in_the_way_is_kept_unless_it_is_equal_empty_or_an_unchanged_page() {
        let page = seal::sealed("<html>old</html>");
        let new = "new ".repeat(5000);
        for (old, is_kept) in [
            (page.clone(), false),
            (new.clone(), false),
            (String::new(), false),
            (page.replace("old", "mine"), true),
            ("<!doctype html>".to_string(), true),
            (new.clone() + "and more", true),
            (new.trim_end().to_string(), true),
            (new.trim_end().to_string() + "!", true),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("index.html");
            fs::write(&path, &old).unwrap();
            Output::new(&path, &[]).unwrap().save(new.as_bytes()).unwrap();

            let mut expected = vec![format!("index.html: {new}")];
            if is_kept {
                expected.push(format!("index.old-1.html: {old}"));
            }
            assert_eq!(listing(folder.path()), expected);
        }
    }

    #[test]
    fn each_run_keeps_the_file_before_it_but_not_its_own_first_version() {
        let folder = tempfile::tempdir().unwrap();
        for run in ["a", "b", "c"] {
            let output = Output::new(&folder.path().join("marks"), &[]).unwrap();
            output.save(b"half").unwrap();
            output.save(run.as_bytes()).unwrap();
        }
        assert_eq!(listing(folder.path()), ["marks.old-1: a", "marks.old-2: b", "marks: c"]);
    }

    #[test]
    #[cfg(unix)]
    fn file_behind_a_link_is_kept_and_the_link_stays() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        fs::write(folder.path().join("a.csv"), "mine").unwrap();
        std::os::unix::fs::symlink("a.csv", &link).unwrap();
        Output::new(&link, &[]).unwrap().save(b"new").unwrap();
        assert_eq!(listing(folder.path()), ["a.csv: new", "a.old-1.csv: mine", "link: new"]);
    }

    #[test]
    fn inputs_source_code_and_folders_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        for (name, is_code) in [("notes.md", false), ("lib.RS", true), ("Cargo.toml", true)] {
            let path = folder.path().join(name);
            fs::write(&path, "mine").unwrap();
            assert_eq!(Output::new(&path, &[]).is_err(), is_code, "{name}");
            assert!(Output::new(&path, &[&folder.path().join(".").join(name)]).is_err());
            assert!(Output::new(&path, &[folder.path()]).is_err());
        }
        assert!(Output::new(folder.path(), &[]).is_err());
    }
}
