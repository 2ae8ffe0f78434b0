//! The one writer of each file that a user asks for. It never costs them another file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::signals;
use crate::text::refusal;

/// So much of a file's start is enough to tell its kind.
pub const START_BYTES: u64 = 64 << 10;

/// A kind of file. An output replaces only a file of its own kind, or an empty one.
pub struct Kind<'a> {
    /// What it is called, such as `a web page`.
    pub name: &'a str,
    /// A file whose name has one of these endings is of this kind.
    pub endings: &'a [&'a str],
    /// So is a file for whose start this returns true.
    pub starts: &'a dyn Fn(&str) -> bool,
}

/// Plain text. Any file starts like that, so only its name can tell.
pub const TEXT: Kind<'_> = Kind { name: "a .txt file", endings: &["txt"], starts: &|_| false };

/// A picture.
pub const SVG: Kind<'_> =
    Kind { name: "an SVG picture", endings: &["svg"], starts: &|text| text.starts_with("<svg") };

/// A web page.
pub const HTML: Kind<'_> = Kind {
    name: "a web page",
    endings: &["html", "htm"],
    starts: &|text| text.starts_with("<!doctype html"),
};

/// A path that has been found safe to write to.
pub struct Output(PathBuf);

impl Output {
    /// Checks `path` now, so that no long run ends in a refusal.
    ///
    /// # Errors
    ///
    /// If it is one of the `inputs`, if a file of another kind is there, or if it can't be written.
    pub fn new(path: &Path, kind: &Kind<'_>, inputs: &[&Path]) -> io::Result<Output> {
        let output = Output(path.to_path_buf());
        if !is_replaced(path) && !path.is_dir() {
            return Ok(output);
        }
        let target = output.target().map_err(|error| output.failure(&error))?;
        if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            let problem = format!("{path:?} is an input too, and would be written over");
            return Err(refusal(problem, "name another file for the output"));
        }
        let start = start_of(&target).map_err(|error| output.failure(&error))?;
        let ending = target.extension().unwrap_or_default();
        let has_ending = kind.endings.iter().any(|known| ending.eq_ignore_ascii_case(known));
        if !start.is_empty() && !has_ending && !(kind.starts)(&start) {
            let problem = format!("{path:?} is not {}, so it is not replaced", kind.name);
            return Err(refusal(
                problem,
                "name another file for the output, or move that one away",
            ));
        }
        draft_for(&target).map_err(|error| output.failure(&error))?;
        Ok(output)
    }

    /// Returns the path as it was given.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Returns the file that gets the contents: the same for each spelling, and through each link.
    ///
    /// # Errors
    ///
    /// If its folder does not exist.
    pub fn target(&self) -> io::Result<PathBuf> {
        let path = std::path::absolute(&self.0)?;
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
                true => io::Error::other(format!("interrupted, so {:?} was not written", self.0)),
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
        if !is_replaced(&self.0) {
            return fill(File::create(&self.0)?);
        }
        let target = self.target()?;
        let (file, draft) = draft_for(&target)?.into_parts();
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        fill(file)?;
        Ok(draft.persist(&target)?)
    }

    fn failure(&self, error: &io::Error) -> io::Error {
        let tip = "name a file that is not open elsewhere, in a folder that exists, has room, and \
                   is yours to change";
        refusal(format!("can't write {:?}: {}", self.0, error.kind()), tip)
    }
}

/// Whether an [`Output`] replaces what is at `path`. A device or a pipe is written to instead.
pub fn is_replaced(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Returns nothing for a file that is not there. One that is locked or read-only is an error.
fn start_of(path: &Path) -> io::Result<String> {
    let mut start = Vec::new();
    if path.exists() {
        let file = File::options().read(true).append(true).open(path)?;
        file.take(START_BYTES).read_to_end(&mut start)?;
    }
    Ok(String::from_utf8_lossy(&start).into_owned())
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

        let result = Output::new(&path, &SVG, &[]).unwrap().write(|mut file| {
            file.write_all(b"half of the new")?;
            Err(io::ErrorKind::StorageFull.into())
        });

        assert!(result.unwrap_err().to_string().contains("no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn only_a_file_of_the_same_kind_is_replaced_and_never_an_input() {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents, is_replaced) in [
            ("slide.SVG", "old", true),
            ("slide", "<svg>", true),
            ("empty.rs", "", true),
            ("lib.rs", "fn main() {}", false),
            ("README.md", "A picture: <svg>", false),
            ("walk.html", "<!doctype html>", false),
        ] {
            let path = folder.path().join(name);
            fs::write(&path, contents).unwrap();
            assert_eq!(Output::new(&path, &SVG, &[]).is_ok(), is_replaced, "{name}");
            assert!(Output::new(&path, &SVG, &[&folder.path().join(".").join(name)]).is_err());
        }
        assert!(Output::new(folder.path(), &SVG, &[]).is_err());
    }
}
