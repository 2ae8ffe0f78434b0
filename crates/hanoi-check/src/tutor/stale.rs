//! Notices when cargo has not built the code that is there.
//!
//! Cargo goes by the times of files. A backup that is moved back is older than the last build, so
//! cargo takes that build for current.

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;
use std::{env, io};

use hanoi_cli::text::refusal;
use hanoi_trace::{Builder, Program, Source};

use super::panic::guarded;

const ANSWER: &str = "src/lib.rs";

/// A build of the test against the code that is there now.
pub(super) struct Rebuilt(pub Program);

impl Rebuilt {
    /// Returns `None` if the running test is that already.
    pub fn if_needed() -> io::Result<Option<Rebuilt>> {
        if !is_stale().unwrap_or(false) {
            return Ok(None);
        }
        let build = || Builder::for_this_test()?.traced(&Source::read(Path::new("src"))?);
        guarded(build).map(|program| Some(Rebuilt(program))).map_err(|_| {
            touch();
            refusal(format!("{ANSWER} is not what cargo built"), "run `cargo test` once more")
        })
    }
}

impl Drop for Rebuilt {
    fn drop(&mut self) {
        touch();
    }
}

/// Compares the code with what it was when this build first ran.
fn is_stale() -> io::Result<bool> {
    let test = env::current_exe()?;
    let note = test.with_extension("built-from");
    let built = format!("{:?}\n", test.metadata()?.modified()?);
    let current = built.clone() + &fs::read_to_string(ANSWER)?;
    match fs::read_to_string(&note) {
        Ok(noted) if noted.starts_with(&built) => Ok(noted != current),
        _ => fs::write(note, current).map(|()| false),
    }
}

/// Makes cargo build again next time. Only the file's time changes.
fn touch() {
    let file = File::options().append(true).open(ANSWER);
    let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
}
