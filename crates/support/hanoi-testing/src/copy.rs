//! Copies of the exercises for the tests that need cargo.
//!
//! The libraries are built once, and each copy starts with that build. Copies have their own build
//! folders, because cargo lets only one command at a time use a folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, thread};

use fs4::fs_std::FileExt;
use walkdir::WalkDir;

use crate::course::{self, exercises, files, read, stub, write};

/// More copies than this would cost more disk than they save time.
const MAX_COPIES: usize = 4;

/// A course with each exercise at its stub, which one test has to itself. It uses the real crates.
pub struct CourseCopy {
    /// Its top folder, whose name has a space and an accent.
    pub root: PathBuf,
    _lock: File,
}

impl CourseCopy {
    /// Waits for a free copy, and puts every exercise into it.
    pub fn whole() -> CourseCopy {
        CourseCopy::with(&exercises())
    }

    /// Waits for a free copy, and puts the exercises with these numbers into it.
    pub fn with(numbers: &[impl AsRef<str>]) -> CourseCopy {
        let copy = loop {
            match (0..copy_count()).find_map(|index| claim(&format!("cours d'été {index}"))) {
                Some(copy) => break copy,
                None => thread::sleep(Duration::from_millis(50)),
            }
        };
        copy.start_afresh(numbers);
        if !copy.target().exists() {
            copy.take_first_build();
        }
        copy
    }

    /// Returns an exercise's folder.
    pub fn folder(&self, exercise: &str) -> PathBuf {
        self.root.join("exercises").join(exercise)
    }

    /// Saves `source` as the answer to an exercise.
    pub fn answer(&self, exercise: &str, source: &str) {
        write(self.folder(exercise).join("src/lib.rs"), source);
    }

    /// Returns cargo with these arguments, to be run in an exercise's folder.
    pub fn cargo(&self, exercise: &str, args: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args.split(' ')).current_dir(self.folder(exercise));
        cargo.env_remove("CARGO_TARGET_DIR").env_remove("CLICOLOR_FORCE");
        // The other tests keep the machine busy.
        cargo.env("HANOI_TIME_LIMIT", "12").env("RUST_BACKTRACE", "1").env("NO_COLOR", "1");
        cargo
    }

    fn target(&self) -> PathBuf {
        self.folder("target")
    }

    fn start_afresh(&self, numbers: &[impl AsRef<str>]) {
        let old = WalkDir::new(&self.root).min_depth(1).max_depth(2).contents_first(true);
        for entry in old.into_iter().flatten() {
            match entry.path() {
                path if self.target().starts_with(path) => {}
                path if path.is_dir() => fs::remove_dir_all(path).unwrap(),
                path => fs::remove_file(path).unwrap(),
            }
        }
        // By these folders the tools know a course.
        for name in ["crates/hanoi-check", "crates/hanoi-course"] {
            fs::create_dir_all(self.root.join(name)).unwrap();
        }
        let crates = course::root().join("crates").display().to_string().replace('\\', "/");
        write(
            self.folder("Cargo.toml"),
            &read("exercises/Cargo.toml").replace("../crates", &crates),
        );
        write(self.folder("Cargo.lock"), &read("exercises/Cargo.lock"));
        self.copy_in("docs/compiler-errors.md");
        for name in numbers.iter().map(|number| course::exercise(number.as_ref())) {
            let parts = ["Cargo.toml", "README.md", ".stub.rs", "src/main.rs", "tests"];
            parts.iter().for_each(|part| self.copy_in(&format!("exercises/{name}/{part}")));
            self.answer(&name, &stub(&name));
        }
    }

    /// Copies a file or a folder of the real course to the same place here, if it exists.
    pub fn copy_in(&self, path: &str) {
        if course::root().join(path).exists() {
            for file in files(path) {
                write(self.root.join(file.strip_prefix(course::root()).unwrap()), &read(&file));
            }
        }
    }

    fn take_first_build(&self) {
        let first = loop {
            match claim("first build") {
                Some(first) => break first,
                None => thread::sleep(Duration::from_millis(50)),
            }
        };
        first.start_afresh(&["01"]);
        let built = first.cargo("01-one-disk", "test --no-run").output().unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        copy_with_times(&first.target(), &self.target());
    }
}

/// Calls `check` for each case, on as many copies of the whole course as run well at once.
pub fn side_by_side<Case: Send>(cases: Vec<Case>, check: impl Fn(&CourseCopy, Case) + Sync) {
    let waiting = Mutex::new(cases.into_iter());
    let next = || waiting.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..copy_count() {
            scope.spawn(|| {
                let copy = CourseCopy::whole();
                while let Some(case) = next() {
                    check(&copy, case);
                }
            });
        }
    });
}

fn copy_count() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MAX_COPIES)
}

/// Returns `None` while another test has this copy. Copies are kept, so that later runs are quick.
fn claim(name: &str) -> Option<CourseCopy> {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let home = course::root().join(target).join("course-copies");
    fs::create_dir_all(home.join(name)).unwrap();
    let lock = File::create(home.join(format!("{name}.lock"))).unwrap();
    lock.try_lock_exclusive().unwrap().then(|| CourseCopy { root: home.join(name), _lock: lock })
}

/// Cargo goes by the times of files, so the copies must have the same.
fn copy_with_times(from: &Path, to: &Path) {
    for entry in WalkDir::new(from).into_iter().map(Result::unwrap) {
        let place = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(place).unwrap();
        } else {
            fs::copy(entry.path(), &place).unwrap();
            let time = entry.metadata().unwrap().modified().unwrap();
            File::options().append(true).open(place).unwrap().set_modified(time).unwrap();
        }
    }
}
