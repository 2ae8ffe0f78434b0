//! Files for slides and handouts.

pub(crate) mod html;
pub(crate) mod svg;

use std::fs::{self, File};
use std::io;
use std::path::Path;

use hanoi_towers::cli::refusal;

/// The error for an export that would have more steps than `limit`.
pub(crate) fn too_big(what: &str, limit: u64) -> io::Error {
    let problem = format!("{what} holds at most {limit} steps, and this run has more");
    refusal(problem, "show whole calls as one step with --depth, or one move with --at")
}

/// Writes the file whole or not at all. If that fails, a file that was there stays as it was.
pub(crate) fn write_file(
    path: &Path,
    write: impl FnOnce(File) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, write).map_err(|error| {
        let problem = format!("can't write {path:?}: {}", error.kind());
        refusal(problem, "give -o a file in a folder that exists, has room, and is yours to change")
    })
}

fn replace(path: &Path, write: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
    // A device or a pipe must be written to, and never replaced.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return write(File::create(path)?);
    }
    // Through a link, it is the target that gets the new contents.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // `tempfile`'s own files are private to their owner, which a page for a class must not be.
    let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    let (file, draft_path) = draft.into_parts();
    write(file)?;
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

        let result = write_file(&path, |mut file| {
            file.write_all(b"half of the new")?;
            Err(io::ErrorKind::StorageFull.into())
        });

        assert!(result.unwrap_err().to_string().contains("no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
