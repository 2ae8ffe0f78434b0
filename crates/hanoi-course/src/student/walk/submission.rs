//! A folder in which somebody else's answer is traced, with the limits that grading has.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fs4::fs_std::FileExt;
use hanoi_cli::command::notice;
use hanoi_cli::signals;
use walkdir::WalkDir;

use crate::course::{Course, Exercise};
use crate::files;
use crate::trial::confinement::Confinement;
use crate::trial::scratch::{self, Scratch};
use crate::trial::tester::Tester;
use crate::trial::toolchain::Toolchain;

/// The tests' libraries are kept here from one walk to the next. No answer can write to them.
const KEPT: &str = "exercises/target/walk-source";

/// What cargo looks at in a crate that it builds as a library. The crate's tests hold right answers.
const CRATE_PARTS: [&str; 5] = ["Cargo.toml", "build.rs", "src", "benches", "examples"];

/// One exercise at its stub, with a copy of the built libraries.
pub(super) struct SubmissionFolder {
    pub scratch: Scratch,
    pub tester: Tester,
    /// Another walk waits for this lock before it changes what is kept.
    pub _lock: File,
}

impl SubmissionFolder {
    /// Its tester is confined if that `is_wanted` and the system can do it. If not, the user is told.
    pub fn new(course: &Course, exercise: &Exercise, is_wanted: bool) -> io::Result<Self> {
        let is_confined = is_wanted && Confinement::check_system().is_ok();
        if is_wanted && !is_confined {
            notice(
                "this system can't keep the code in --source from your files, so it runs with all \
                 your rights. Press Ctrl-C now if you don't trust it",
            );
        }
        let kept = course.root.join(KEPT);
        fs::create_dir_all(&kept).map_err(files::about(&kept))?;
        let lock = File::create(kept.join("lock")).map_err(files::about(&kept))?;
        // Some network drives have no locks. There, one walk at a time still works.
        let _ = lock.lock_exclusive();
        // From here on, Ctrl-C has to wait until the temporary folders are gone.
        signals::check()?;

        let workspace = scratch::workspace(course, &[exercise], &course.root)?;
        let mut toolchain = Toolchain::new(&workspace)?;
        if is_confined {
            let cargo_home = kept.join("cargo");
            if cargo_home.exists() {
                fs::remove_dir_all(&cargo_home).map_err(files::about(&cargo_home))?;
            }
            toolchain.confine(&cargo_home, sources_of_libraries(course)?)?;
        }
        let libraries = kept.join("libraries");
        if !libraries.exists() {
            notice("building the tests' libraries, which the next walk will find ready");
        }
        toolchain.build_libraries(&workspace, &libraries)?;

        let scratch = Scratch::new(&workspace)?;
        files::copy_tree(&libraries.join("target"), &scratch.top().join("target"))?;
        let tester = toolchain.tester(scratch.top())?;
        Ok(SubmissionFolder { scratch, tester, _lock: lock })
    }
}

/// Returns what cargo reads of the crates that the exercises name by a path.
fn sources_of_libraries(course: &Course) -> io::Result<Vec<PathBuf>> {
    let exercises = course.root.join("exercises");
    let manifest = files::read_manifest(&exercises.join("Cargo.toml"))?;
    let dependencies = manifest["workspace"]["dependencies"].as_table_like();
    let mut sources = Vec::new();
    for (_, dependency) in dependencies.into_iter().flat_map(|all| all.iter()) {
        let Some(path) = dependency.get("path").and_then(|path| path.as_str()) else { continue };
        let folder =
            fs::canonicalize(exercises.join(path)).map_err(files::about(Path::new(path)))?;
        // A crate takes settings from the workspace above it, and uses the other crates in `crates`.
        sources.extend(folder.ancestors().map(|above| above.join("Cargo.toml")));
        let crates = folder.parent().filter(|parent| parent.ends_with("crates"));
        for entry in WalkDir::new(crates.unwrap_or(&folder)).max_depth(2) {
            let found = entry?.into_path();
            if found.join("Cargo.toml").is_file() {
                sources.extend(CRATE_PARTS.map(|part| found.join(part)));
            }
        }
    }
    Ok(sources)
}
