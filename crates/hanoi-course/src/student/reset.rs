//! `hanoi-course reset`. It needs no git, and it never loses a student's work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use crate::course::{ANSWER, Exercise};
use crate::files;

pub fn run(exercise: &Exercise) -> io::Result<()> {
    let name = &exercise.name;
    let answer = exercise.folder.join(ANSWER);
    let mut out = io::stdout();
    if exercise.is_untouched_in(&exercise.folder) {
        return writeln!(out, "exercises/{name}/{ANSWER} is the stub already.");
    }
    let stub = exercise.stub()?;
    match fs::read(&answer) {
        Ok(work) => {
            writeln!(out, "Your work is kept in exercises/{name}/{}.", back_up(exercise, &work)?)?
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(files::about(&answer)(error)),
    }
    files::write(&answer, stub)?;
    writeln!(out, "exercises/{name}/{ANSWER} is the stub again.")
}

/// Writes `work` to a file that did not exist before, and returns its path in the exercise.
fn back_up(exercise: &Exercise, work: &[u8]) -> io::Result<String> {
    let folder = exercise.folder.join("backups");
    fs::create_dir_all(&folder).map_err(files::about(&folder))?;
    let mut number = 1;
    loop {
        let path = folder.join(format!("lib-{number}.rs"));
        let saved =
            File::create_new(&path).and_then(|mut file| file.write_all(work).and(file.sync_all()));
        match saved {
            Ok(()) => return Ok(format!("backups/lib-{number}.rs")),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(files::about(&path)(error)),
        }
    }
}
