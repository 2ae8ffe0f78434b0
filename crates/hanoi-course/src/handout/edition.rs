//! Which state of the course a handout holds, so that `update` never goes back to an earlier one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::files;

/// Where a handout has its edition.
pub const EDITION: &str = ".handout/edition.txt";

#[derive(Default)]
pub struct Edition {
    /// When the handout was made, in milliseconds since 1970.
    made: u128,
    /// It is the same for handouts of an unchanged course, whichever exercises they have.
    fingerprint: u64,
}

impl Edition {
    pub fn new(course: &impl Hash) -> Edition {
        let mut hasher = DefaultHasher::new();
        course.hash(&mut hasher);
        let made = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        Edition { made, fingerprint: hasher.finish() }
    }

    /// A clone has no edition, and nor has a handout of the first two releases. Those releases came
    /// before `crates/support`, and so are the oldest of all.
    pub fn of(root: &Path) -> Edition {
        let text = files::read_text(&root.join(EDITION)).unwrap_or_default();
        let (made, fingerprint) = text.trim().split_once(' ').unwrap_or_default();
        match (made.parse(), fingerprint.parse()) {
            (Ok(made), Ok(fingerprint)) => Edition { made, fingerprint },
            _ if root.join("crates/support").is_dir() => Edition { made: 1, fingerprint: 1 },
            _ => Edition::default(),
        }
    }

    pub fn is_made_before(&self, other: &Edition) -> bool {
        self.made < other.made
    }

    pub fn is_same_course_as(&self, other: &Edition) -> bool {
        self.fingerprint == other.fingerprint
    }

    pub fn text(&self) -> String {
        format!("{} {}\n", self.made, self.fingerprint)
    }
}
