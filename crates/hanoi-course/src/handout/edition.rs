//! Which state of the course a copy holds, so that `update` never goes back to an earlier one.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{SystemTime, UNIX_EPOCH};

use hanoi_cli::seal::checksum;
use hanoi_cli::text::refusal;

use super::contents;
use crate::course::Course;
use crate::files;

/// Where a handout has its edition.
pub const EDITION: &str = ".handout/edition.txt";

/// The tools and the tests, as git names them. The slides are for anybody to edit.
const TOOLS_AND_TESTS: [&str; 3] = ["crates", "exercises/*/tests/*", ":!*/lecture.rs"];

/// The times are in milliseconds since 1970.
#[derive(Clone, Default)]
pub struct Edition {
    /// The parts of the workspace's version.
    version: Vec<u64>,
    /// When the handout was made. It is 0 for a clone, which is no handout.
    made: u64,
    /// It is the same for handouts with the same tools and pages, whichever exercises they have.
    fingerprint: u64,
    /// When a change to the tools or the tests was last committed, or else `made`.
    committed: u64,
}

impl Edition {
    /// Returns the edition of a handout that is made now.
    pub fn new(course: &Course) -> Edition {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Edition::made_at(now.as_millis() as u64, course)
    }

    fn made_at(made: u64, course: &Course) -> Edition {
        // A course that can't be read whole is the same as no other.
        let fingerprint = contents::shared_text(course).map_or(made, |text| checksum(&text));
        let committed = last_commit(&course.root).unwrap_or(made);
        Edition { version: version(&course.root), made, fingerprint, committed }
    }

    /// Returns the edition of a handout, a student's copy or a clone.
    pub fn of(course: &Course) -> Edition {
        match Edition::read(course, EDITION) {
            Some(edition) => edition,
            // The releases before `crates/support` had no editions, and are the oldest of all.
            None if !course.root.join("crates/support").is_dir() => Edition::default(),
            None => Edition::made_at(0, course),
        }
    }

    /// Returns the edition that a `file` of the course names.
    pub fn read(course: &Course, file: &str) -> Option<Edition> {
        let version = version(&course.root);
        let text = files::read_text(&course.root.join(file)).ok()?;
        match Vec::from_iter(text.split_whitespace().flat_map(str::parse))[..] {
            [made, fingerprint, committed] => {
                Some(Edition { version, made, fingerprint, committed })
            }
            // The first handouts with an edition named no commit.
            [made, fingerprint] => Some(Edition { version, made, fingerprint, committed: made }),
            _ => None,
        }
    }

    pub fn is_older_than(&self, other: &Edition) -> bool {
        // The version comes first, since a handout of an old release can be made on any day.
        if self.version != other.version {
            self.version < other.version
        } else if self.made == 0 || other.made == 0 {
            self.committed < other.committed
        } else {
            self.made < other.made
        }
    }

    /// Refuses a handout that would put older tools or pages in the place of newer ones.
    pub fn updated_to(self, offered: Edition) -> io::Result<Edition> {
        let is_older = offered.is_older_than(&self);
        if is_older && offered.fingerprint != self.fingerprint {
            let tip = "nothing was changed. If you lack its exercises, ask for a new handout of \
                       them, or run `git pull` in a clone";
            return Err(refusal("that handout is older than your copy, and differs from it", tip));
        }
        Ok(if is_older { self } else { offered })
    }

    pub fn text(&self) -> String {
        format!("{} {} {}\n", self.made, self.fingerprint, self.committed)
    }
}

fn version(root: &Path) -> Vec<u64> {
    let manifest = files::read_manifest(&root.join("Cargo.toml")).unwrap_or_default();
    let package = manifest.get("workspace").and_then(|workspace| workspace.get("package"));
    let version = package.and_then(|package| package.get("version")?.as_str());
    version.unwrap_or_default().split(['.', '-', '+']).take(3).flat_map(str::parse).collect()
}

fn last_commit(root: &Path) -> Option<u64> {
    let mut git = Command::new("git");
    git.args(["log", "-1", "--format=%ct000", "--no-show-signature", "--"]).args(TOOLS_AND_TESTS);
    files::text_of(&git.current_dir(root).output().ok()?.stdout).trim().parse().ok()
}
