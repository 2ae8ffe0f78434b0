//! The course as a student should get it: for `hanoi-course handout`, `update` and grading.

pub mod contents;
pub mod edition;
pub mod manifests;
pub mod pages;
mod tools;

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use hanoi_cli::text::{quoted, refusal};

use crate::built_in::is_built_in;
use crate::course::{Course, Exercise};
use crate::files::{self, Files};
use crate::lock_files;
use edition::{EDITION, Edition};

const GRADESCOPE: [(&str, &str); 2] = [
    ("setup.sh", include_str!("gradescope/setup.sh")),
    ("run_autograder", include_str!("gradescope/run_autograder")),
];

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,

    /// Only these exercises, such as 1-6,8 [default: the course's, and none of your own]
    #[arg(long, value_name = "EXERCISES", value_delimiter = ',')]
    only: Vec<String>,

    /// Leave the hints out of the exercises' READMEs
    #[arg(long)]
    no_hints: bool,

    /// Add setup.sh and run_autograder, so that the folder can be zipped for Gradescope
    #[arg(long)]
    gradescope: bool,
}

pub fn run(course: &Course, args: &Args) -> io::Result<()> {
    let dir = &args.dir;
    let mut exercises = course.select(&args.only)?;
    exercises.retain(|exercise| !args.only.is_empty() || is_built_in(&exercise.name));
    if exercises.is_empty() {
        return Err(refusal("all the exercises here are your own", "name them with --only"));
    }
    let names: Vec<&str> = exercises.iter().map(|exercise| exercise.name.as_str()).collect();
    let mut handout = contents::collect(course, &exercises)?;
    for (path, contents) in &mut handout {
        if args.no_hints && path.starts_with("exercises") && path.ends_with("README.md") {
            *contents = pages::without_hints(&files::text_of(contents)).into_bytes();
        }
    }
    contents::fit_pages(&mut handout, &names, &|_| false);
    manifests::drop_unused(&mut handout, &Files::new());
    handout.insert(EDITION.into(), Edition::new(course).text().into_bytes());
    exercises.retain(|exercise| !args.only.is_empty() || !exercise.is_practice());
    let graded: Vec<&str> = exercises.into_iter().map(Exercise::number).collect();
    claim(dir)?;
    files::write_tree(dir, &handout)?;
    for (name, script) in GRADESCOPE.into_iter().filter(|_| args.gradescope) {
        // They run on Linux, also when the course was checked out on Windows.
        let script = script.replace("\r\n", "\n").replace("{{graded}}", &graded.join(","));
        files::write(&dir.join(name), script)?;
        #[cfg(unix)]
        fs::set_permissions(dir.join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    lock_files::renew(dir)?;
    let count = names.len();
    let all = course.exercises.len();
    let dir = dir.display();
    writeln!(io::stdout(), "The handout is in {dir}, with {count} of the {all} exercises.")
}

/// Makes sure that `dir` is an empty folder.
fn claim(dir: &Path) -> io::Result<()> {
    let tip = "give a new or an empty folder; a handout never overwrites anything";
    let taken = || refusal(format!("{} exists already", quoted(dir)), tip);
    // `new/..` doesn't exist yet, but once `new` does, it is a folder that is full.
    let whole = path::absolute(dir).map_err(|_| taken())?;
    if whole.ancestors().any(|part| part.ends_with("..") && !part.exists()) {
        let problem = format!("{} leads through a folder that doesn't exist", quoted(dir));
        return Err(refusal(problem, tip));
    }
    if fs::symlink_metadata(dir).is_err() {
        fs::create_dir_all(dir).map_err(files::about(dir))?;
    }
    let is_empty = fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none());
    if is_empty { Ok(()) } else { Err(taken()) }
}
