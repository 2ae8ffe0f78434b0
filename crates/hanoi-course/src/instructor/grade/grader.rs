//! Tests each student's answers in a folder of their own. A failure of the machine never becomes a
//! mark.

use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::time::Duration;
use std::{fs, io};

use hanoi_cli::text::{quoted, refusal};

use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::handout::{contents, manifests};
use crate::trial::outcome::{Finding, Outcome};
use crate::trial::scratch::{self, Scratch};
use crate::trial::tester::Tester;
use crate::trial::toolchain::{CANNOT_START, Toolchain, failure};

pub(super) struct Grader<'a> {
    first: &'a Exercise,
    /// The exercises, each at its stub.
    workspace: Files,
    /// Its `target` has nothing but the tests' libraries. Each student gets a copy.
    libraries: PathBuf,
    toolchain: Toolchain,
    build_limit: Duration,
    /// Each trial holds this for reading. One that has to be alone holds it for writing.
    machine: RwLock<()>,
}

/// Where one student's code is built and run. Nobody else's code was ever in it.
pub(super) struct OwnFolder {
    scratch: Scratch,
    tester: Tester,
}

impl<'a> Grader<'a> {
    /// Builds the tests' libraries in `shared`, so that no student's time limit has to cover that.
    /// If `shared` has them already, they are used as they are.
    pub fn new(
        course: &Course,
        exercises: &[&'a Exercise],
        shared: &Path,
        is_confined: bool,
        build_limit: Duration,
    ) -> io::Result<Grader<'a>> {
        // The course's own `crates` lies beside the solutions, and its tests hold right answers.
        let tools = shared.join("tools");
        let workspace = scratch::workspace(course, exercises, &tools)
            .map_err(|error| refusal(format!("{CANNOT_START}: {error}"), "mend that file"))?;
        let libraries = shared.join("libraries");
        let is_built = libraries.exists();
        if !is_built {
            files::write_tree(&tools, &contents::tools(course)?)?;
        }
        let mut toolchain = Toolchain::new(&workspace)?;
        if is_confined {
            toolchain.confine(&shared.join("cargo"), vec![tools])?;
        }
        if !is_built {
            toolchain.build_libraries(&workspace, &libraries)?;
        }
        let machine = RwLock::new(());
        let grader =
            Grader { first: exercises[0], workspace, libraries, toolchain, build_limit, machine };
        grader.check_machine(CANNOT_START)?;
        Ok(grader)
    }

    /// Refuses if students' code could read what is at `path`.
    pub fn check_hidden(&self, path: &Path) -> io::Result<()> {
        let whole = fs::canonicalize(path).map_err(files::about(path))?;
        let mut readable = self.toolchain.confinement.iter().flat_map(|limits| &limits.readable);
        let Some(folder) = readable.find(|folder| whole.starts_with(folder)) else { return Ok(()) };
        Err(refusal(
            format!("{} lies in {}, which the compiler has to read", quoted(path), quoted(folder)),
            "move it out of there, where students' code can't read it",
        ))
    }

    pub fn own_folder(&self) -> io::Result<OwnFolder> {
        let scratch = Scratch::new(&self.workspace)?;
        files::copy_tree(&self.libraries.join("target"), &scratch.top().join("target"))?;
        let mut tester = self.toolchain.tester(scratch.top())?;
        tester.build_limit = self.build_limit;
        Ok(OwnFolder { scratch, tester })
    }

    /// Tests the answer that has been put into `folder`. If that fails in a way that the machine
    /// could have caused, it is tested again while nothing else is. A doubt that stays gives no mark.
    pub fn test(&self, folder: &mut OwnFolder, exercise: &Exercise) -> io::Result<Outcome> {
        let mut trial = || folder.tester.trial(&folder.scratch.folder_of(exercise), &mut || Ok(()));
        let among_others = self.machine.read();
        let outcome = trial()?;
        drop(among_others);
        if !outcome.is_doubtful && !outcome.ran_out_of_time {
            return Ok(outcome);
        }
        let _alone = self.machine.write();
        let outcome = trial()?;
        let finding = if outcome.is_doubtful { Some(Finding::NotChecked) } else { outcome.finding };
        Ok(Outcome { finding, ..outcome })
    }

    /// If not even a stub gets a proper report, a 0 would say nothing about a student.
    pub fn check_machine(&self, problem: &str) -> io::Result<()> {
        let outcome = self.test(&mut self.own_folder()?, self.first)?;
        match outcome.finding {
            Some(Finding::Mistake(_)) if !outcome.ran_out_of_time => Ok(()),
            _ => Err(failure(problem, &outcome.report)),
        }
    }
}

impl OwnFolder {
    /// Puts in a student's answer. Call this before any test.
    pub fn put(&self, course: &Course, exercise: &Exercise, source: &Files) -> io::Result<()> {
        // A file that answers several exercises needs the libraries of them all.
        let path = self.scratch.folder_of(exercise).join("Cargo.toml");
        let mut manifest = files::read_manifest(&path)?;
        for other in course.exercises_inside(&files::text_of(&source[Path::new("lib.rs")])) {
            let theirs = files::read_manifest(&other.folder.join("Cargo.toml"))?;
            manifests::add_dependencies(manifest.as_item_mut(), theirs.as_item());
        }
        files::write(&path, manifest.to_string())?;
        self.scratch.put(exercise, source)
    }
}
