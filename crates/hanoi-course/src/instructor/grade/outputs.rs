//! The files that grading writes. All are checked first, and a partial result replaces no whole
//! one.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use hanoi_cli::file::{Kind, Output};
use hanoi_cli::text::refusal;

use super::class::Student;
use super::feedback;
use super::sheet::Sheet;
use crate::files;

pub(super) const GRADEBOOK: Kind<'_> = Kind {
    name: "a gradebook as `grade` writes it",
    endings: &[],
    starts: &|text| text.starts_with("submission,"),
};

pub(super) const RESULTS: Kind<'_> = Kind {
    name: "Gradescope's results",
    endings: &[],
    starts: &|text| text.starts_with('{') && text.contains("\"score\""),
};

const FEEDBACK: Kind<'_> = Kind {
    name: "feedback as `grade` writes it",
    endings: &[],
    starts: &|text| {
        text.lines().next().is_some_and(|line| line.contains(" of ") && line.ends_with(" points"))
    },
};

/// A file about the whole run.
pub(super) struct Report {
    pub whole: Output,
    /// Where a partial result goes, if a file was there before.
    beside: Option<Output>,
}

impl Report {
    pub fn output(&self, is_whole: bool) -> &Output {
        self.beside.as_ref().filter(|_| !is_whole).unwrap_or(&self.whole)
    }
}

/// Keeps each output from being an input, or another output.
pub(super) struct Outputs<'a> {
    inputs: Vec<&'a Path>,
    taken: HashSet<PathBuf>,
}

impl<'a> Outputs<'a> {
    pub fn new(inputs: Vec<&'a Path>) -> Outputs<'a> {
        Outputs { inputs, taken: HashSet::new() }
    }

    pub fn report(&mut self, path: Option<&Path>, kind: &Kind<'_>) -> io::Result<Option<Report>> {
        let Some(path) = path else { return Ok(None) };
        let whole = self.claim(path, kind)?;
        let mut beside = None;
        if fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
            let ending = path.extension().unwrap_or_default().to_string_lossy();
            beside = Some(self.claim(
                &path.with_extension(format!("partial.{ending}").trim_end_matches('.')),
                kind,
            )?);
        }
        Ok(Some(Report { whole, beside }))
    }

    pub fn filled(&mut self, path: Option<&Path>, sheet: &Sheet) -> io::Result<Option<Report>> {
        let starts = |start: &str| sheet.is_filled_in_as(start);
        self.report(
            path,
            &Kind {
                name: "this same sheet with other marks in that column",
                endings: &[],
                starts: &starts,
            },
        )
    }

    /// Returns a file in `folder` for each student.
    pub fn feedback(&mut self, folder: &Path, students: &[Student]) -> io::Result<Vec<Output>> {
        fs::create_dir_all(folder).map_err(files::about(folder))?;
        let mut names = HashSet::new();
        let claim = |student: &Student| {
            self.claim(&folder.join(feedback::file_name(&student.owner, &mut names)), &FEEDBACK)
        };
        students.iter().map(claim).collect()
    }

    fn claim(&mut self, path: &Path, kind: &Kind<'_>) -> io::Result<Output> {
        let output = Output::new(path, kind, &self.inputs)?;
        if output.target().is_ok_and(|target| !self.taken.insert(target)) {
            let problem = format!("{path:?} is given twice, and would be written over");
            return Err(refusal(problem, "give each file its own name"));
        }
        Ok(output)
    }
}
