//! The files that grading writes. All are checked before any student is graded.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use hanoi_cli::file::Output;
use hanoi_cli::text::refusal;

use super::class::Student;
use super::feedback;
use crate::files;

/// Keeps each output from being an input, or another output.
pub(super) struct Outputs<'a> {
    inputs: Vec<&'a Path>,
    taken: HashSet<PathBuf>,
}

impl<'a> Outputs<'a> {
    pub fn new(inputs: Vec<&'a Path>) -> Outputs<'a> {
        Outputs { inputs, taken: HashSet::new() }
    }

    /// Returns a file in `folder` for each student.
    pub fn feedback(&mut self, folder: &Path, students: &[Student]) -> io::Result<Vec<Output>> {
        fs::create_dir_all(folder).map_err(files::about(folder))?;
        let mut names = HashSet::new();
        let claim = |student: &Student| {
            self.claim(&folder.join(feedback::file_name(&student.owner, &mut names)))
        };
        students.iter().map(claim).collect()
    }

    pub fn claim(&mut self, path: &Path) -> io::Result<Output> {
        let output = Output::new(path, &self.inputs)?;
        if output.target().is_ok_and(|target| !self.taken.insert(target)) {
            let problem = format!("{} is given twice, and would be written over", path.display());
            return Err(refusal(problem, "give each file its own name"));
        }
        Ok(output)
    }
}
