//! Tests each student's answers in a folder of their own. A failure of the machine never becomes a
//! mark.

use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::time::Duration;
use std::{fs, io};

use hanoi_cli::text::refusal;

use super::toolchain;
use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::handout::{contents, manifests};
use crate::trial::confinement::Confinement;
use crate::trial::job;
use crate::trial::outcome::{Finding, Outcome};
use crate::trial::scratch::{self, Scratch};
use crate::trial::tester::Tester;

const DOWNLOAD_TIME: Duration = Duration::from_secs(600);

const CANNOT_START: &str = "the course's own tests don't run here";

pub(super) struct Grader<'a> {
    first: &'a Exercise,
    /// The exercises, each at its stub.
    workspace: Files,
    /// A build folder with nothing but the tests' libraries. Each student gets a copy.
    libraries: PathBuf,
    cargo_home: PathBuf,
    confinement: Option<Confinement>,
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
        let mut grader = Grader {
            first: exercises[0],
            workspace,
            libraries: shared.join("libraries"),
            cargo_home: toolchain::cargo_home(),
            confinement: None,
            build_limit,
            machine: RwLock::new(()),
        };
        let is_built = grader.libraries.exists();
        if !is_built {
            files::write_tree(&tools, &contents::tools(course)?)?;
            grader.download_libraries()?;
        }
        if is_confined {
            grader.cargo_home = shared.join("cargo");
            let mut readable = toolchain::share(&grader.cargo_home)?;
            readable.push(tools);
            grader.confinement = Some(Confinement { readable, writable: vec!["/dev/null".into()] });
        }
        if !is_built {
            grader.build_libraries()?;
        }
        grader.check_machine(CANNOT_START)?;
        Ok(grader)
    }

    /// Refuses if students' code could read what is at `path`.
    pub fn check_hidden(&self, path: &Path) -> io::Result<()> {
        let whole = fs::canonicalize(path).map_err(files::about(path))?;
        let mut readable = self.confinement.iter().flat_map(|confinement| &confinement.readable);
        match readable.find(|folder| whole.starts_with(folder)) {
            Some(folder) => Err(refusal(
                format!("{path:?} lies in {folder:?}, which the compiler has to read"),
                "move it out of there, where students' code can't read it",
            )),
            None => Ok(()),
        }
    }

    pub fn own_folder(&self) -> io::Result<OwnFolder> {
        let mut folder = self.empty_folder()?;
        files::copy_tree(&self.libraries, &folder.scratch.top().join("target"))?;
        folder.tester.build_limit = self.build_limit;
        Ok(folder)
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
            _ => Err(self.failure(problem, &outcome.report)),
        }
    }

    /// Only this step has the user's own environment, which may say how to reach the network.
    fn download_libraries(&self) -> io::Result<()> {
        let scratch = Scratch::new(&self.workspace)?;
        let mut cargo = hanoi_trace::cargo::command();
        // Unlike `cargo fetch`, this downloads nothing that only other systems need.
        cargo.args(["tree", "--workspace"]).current_dir(scratch.workspace());
        let ended = job::run(cargo, None, DOWNLOAD_TIME, &mut || Ok(()))?;
        if ended.succeeded { Ok(()) } else { Err(self.failure(CANNOT_START, &ended.stderr)) }
    }

    fn build_libraries(&self) -> io::Result<()> {
        let OwnFolder { scratch, mut tester } = self.empty_folder()?;
        match tester.build_libraries(&scratch.workspace())? {
            Some(complaint) => Err(self.failure(CANNOT_START, &complaint)),
            None => files::copy_tree(&scratch.top().join("target"), &self.libraries),
        }
    }

    fn empty_folder(&self) -> io::Result<OwnFolder> {
        let scratch = Scratch::new(&self.workspace)?;
        let top = scratch.top();
        fs::create_dir(top.join("tmp")).map_err(files::about(top))?;
        let mut tester = Tester::new();
        tester.target = Some(top.join("target"));
        tester.environment = Some(toolchain::environment(top, &self.cargo_home));
        tester.confinement = self.confinement.as_ref().map(|limits| limits.with_writable(top));
        Ok(OwnFolder { scratch, tester })
    }

    fn failure(&self, problem: &str, report: &str) -> io::Error {
        let mut tip =
            "check the disk's free space, and get `cargo test` in `exercises` to run".to_string();
        if self.confinement.is_some() {
            tip += ". If it does, your toolchain needs a file that is kept from students' code: \
                    see \"What students' code can reach\" in docs/grading-reference.md";
        }
        refusal(format!("{problem}:\n{}", report.trim_end()), tip)
    }
}

impl OwnFolder {
    /// Call this before any test, since the student's code could leave a link for it to write
    /// through.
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
