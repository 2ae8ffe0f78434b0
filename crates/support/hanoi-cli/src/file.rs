//! Writes a file that the user has asked for.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::signals;
use crate::text::refusal;

/// No command writes a file that ends in one of these, so such a file is somebody's work.
const SOURCE_ENDINGS: [&str; 8] = ["c", "cpp", "h", "java", "js", "py", "rs", "toml"];

/// Writes the file whole or not at all. If that fails, a file that was there stays as it was.
///
/// # Errors
///
/// If it would replace source code, if it can't be written, or the program is asked to end meanwhile.
pub fn write(path: &Path, fill: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
    spare_source(path)?;
    replace(path, fill).map_err(|error| {
        if signals::must_end() {
            return io::Error::other(format!("interrupted, so {path:?} was not written"));
        }
        let problem = format!("can't write {path:?}: {}", error.kind());
        refusal(problem, "give -o a file in a folder that exists, has room, and is yours to change")
    })
}

/// Says early what [`write()`] would say about a file of source code.
///
/// # Errors
///
/// If there is one at `path`, or at the end of a link from there.
pub fn spare_source(path: &Path) -> io::Result<()> {
    let Ok(target) = fs::canonicalize(path) else { return Ok(()) };
    let ending = target.extension().unwrap_or_default();
    if SOURCE_ENDINGS.iter().any(|source| ending.eq_ignore_ascii_case(source)) {
        let problem = format!("{path:?} is source code, so it is not replaced");
        return Err(refusal(problem, "name another file for the output"));
    }
    Ok(())
}

/// Whether [`write()`] replaces what is at `path`. A device or a pipe is written to instead.
pub fn is_replaced(path: &Path) -> bool {
    !fs::metadata(path).is_ok_and(|found| !found.is_file())
}

fn replace(path: &Path, fill: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
    if !is_replaced(path) {
        return fill(File::create(path)?);
    }
    // Through a link, it is the target that gets the new contents.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // From here on, Ctrl-C has to wait until the draft is gone.
    signals::check()?;
    // `tempfile`'s own files are private to their owner, which a page for a class must not be.
    let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    let (file, draft_path) = draft.into_parts();
    if let Ok(old) = fs::metadata(&path) {
        file.set_permissions(old.permissions())?;
    }
    fill(file)?;
    signals::check()?;
    Ok(draft_path.persist(&path)?)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn failed_write_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("slide.svg");
        fs::write(&path, "old").unwrap();

        let result = write(&path, |mut file| {
            file.write_all(b"half of the new")?;
            Err(io::ErrorKind::StorageFull.into())
        });

        assert!(result.unwrap_err().to_string().contains("no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
