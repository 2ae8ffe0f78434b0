//! Who the students are, and where each one's files lie. Those are only ever read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{self, Path, PathBuf};

use hanoi_cli::command::notice;
use hanoi_cli::text::refusal;

use super::platform::{self, Owner};
use super::upload::{Upload, is_rust, is_zip};
use crate::archive::Archive;
use crate::course::Course;
use crate::files::{self, Files};

#[derive(Default)]
pub(super) struct Class {
    pub students: Vec<Student>,
    /// The bulk download, if that is a zip.
    archive: Option<Archive<BufReader<File>>>,
}

#[derive(Clone)]
pub(super) struct Student {
    pub owner: Owner,
    /// Each with the name that it has inside the submission.
    parts: Vec<(Part, PathBuf)>,
}

#[derive(Clone)]
enum Part {
    /// A file or a folder.
    Disk(PathBuf),
    /// The index of a file in the bulk download.
    Zipped(usize),
}

impl Class {
    /// Each path is one student. They go by their names, or by their paths if two names are the same.
    pub fn of_paths(paths: &[PathBuf]) -> io::Result<Class> {
        let mut students = Vec::new();
        for path in paths {
            let is_file = path.is_file() && (is_zip(path) || is_rust(path));
            if !path.is_dir() && !is_file {
                let tip = "give a folder, a zip or a .rs file for each student";
                return Err(refusal(format!("{path:?} is not a folder, a zip or a .rs file"), tip));
            }
            let entries = Class::default().entries(path).unwrap_or_default();
            let owners: BTreeSet<Owner> = entries
                .iter()
                .filter_map(|(_, name)| Some(platform::owner(&first_part(name))?.0))
                .collect();
            if owners.len() > 1 {
                let problem = format!("{path:?} holds the files of {} students", owners.len());
                return Err(refusal(problem, "for a whole class, put --class before it"));
            }
            let entry = path::absolute(path)?
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy()
                .into_owned();
            let id = platform::owner(&entry).map(|(owner, _)| owner.id).unwrap_or_default();
            let name = if is_file { without_extension(&entry) } else { entry.clone() };
            let inside = PathBuf::from(if is_file { entry.trim_start_matches('.') } else { "" });
            students.push(Student {
                owner: Owner { name, id },
                parts: vec![(Part::Disk(path.clone()), inside)],
            });
        }
        let names: BTreeSet<&String> = students.iter().map(|student| &student.owner.name).collect();
        if names.len() < students.len() {
            for (student, path) in students.iter_mut().zip(paths) {
                student.owner.name = path.to_string_lossy().into_owned();
            }
        }
        Ok(Class { students, archive: None })
    }

    /// Reads a bulk download, or a folder with an entry for each student.
    pub fn of_download(path: &Path, course: &Course) -> io::Result<Class> {
        let mut class = Class::default();
        let entries = class.entries(path).map_err(|error| {
            refusal(
                format!("can't read the class in {path:?}: {error}"),
                "give --class a folder or a zip",
            )
        })?;
        let mut students: BTreeMap<Owner, Vec<(Part, PathBuf)>> = BTreeMap::new();
        for (part, name) in entries {
            let entry = first_part(&name);
            let below: PathBuf = name.iter().skip(1).collect();
            let is_folder =
                below.iter().count() > 0 || matches!(&part, Part::Disk(path) if path.is_dir());
            if entry == "exercises"
                || course.exercises.iter().any(|exercise| exercise.name == entry)
            {
                let problem = format!("{path:?} holds `{entry}`, so it is one student's work");
                return Err(refusal(problem, "leave out --class"));
            }
            let plain = |name: String| Owner { name, id: String::new() };
            let (owner, inside) = match platform::owner(&entry) {
                // Canvas's number for a file keeps two files of the same name apart.
                Some((owner, file)) if !file.is_empty() => {
                    (owner, Path::new(&entry).join(file).join(below))
                }
                Some((owner, _)) => (owner, below),
                None if is_folder => (plain(entry), below),
                None if is_zip(&name) || is_rust(&name) => (plain(without_extension(&entry)), name),
                None => {
                    notice(format!(
                        "skipped {entry:?}, which is no student's folder, zip or .rs file"
                    ));
                    continue;
                }
            };
            students.entry(owner).or_default().push((part, inside.components().collect()));
        }
        if students.is_empty() {
            return Err(refusal(
                format!("there are no submissions in {path:?}"),
                "give --class the download",
            ));
        }
        class.students =
            students.into_iter().map(|(owner, parts)| Student { owner, parts }).collect();
        Ok(class)
    }

    /// Returns a student's source files. An error is the fault of that one submission.
    pub fn files(&mut self, student: &Student) -> io::Result<Files> {
        let mut upload = Upload::new();
        for (part, name) in &student.parts {
            match (part, &mut self.archive) {
                (Part::Disk(path), _) => upload.add_from_disk(path, name)?,
                (Part::Zipped(index), Some(archive)) => {
                    upload.add_zipped(archive, *index, name, 0)?
                }
                (Part::Zipped(_), None) => unreachable!("a zipped part comes from the archive"),
            }
        }
        Ok(upload.files)
    }

    /// Lists the top of a folder, or all the files of a zip. A lone folder around them is left off.
    fn entries(&mut self, path: &Path) -> io::Result<Vec<(Part, PathBuf)>> {
        let mut entries = Vec::new();
        if path.is_dir() {
            for entry in fs::read_dir(path).map_err(files::about(path))? {
                let entry = entry?;
                if !entry.file_type()?.is_symlink() {
                    entries.push((Part::Disk(entry.path()), PathBuf::from(entry.file_name())));
                }
            }
        } else {
            let archive = self.archive.insert(Archive::new(BufReader::new(File::open(path)?))?);
            entries.extend(
                archive.files()?.into_iter().map(|(index, name)| (Part::Zipped(index), name)),
            );
        }
        entries.retain(|(_, name)| {
            !first_part(name).starts_with('.') && first_part(name) != "__MACOSX"
        });

        let tops: BTreeSet<String> = entries.iter().map(|(_, name)| first_part(name)).collect();
        let is_wrapped = tops.len() == 1 && tops.iter().all(|top| platform::owner(top).is_none());
        match &entries[..] {
            [(Part::Disk(inner), _)] if is_wrapped && holds_download(inner) => {
                self.entries(&inner.clone())
            }
            [(Part::Zipped(_), _), ..]
                if is_wrapped && entries.iter().all(|(_, name)| name.iter().count() > 1) =>
            {
                let inner = entries
                    .into_iter()
                    .map(|(part, name)| (part, name.iter().skip(1).collect::<PathBuf>()));
                Ok(inner.filter(|(_, name)| !first_part(name).starts_with('.')).collect())
            }
            _ => Ok(entries),
        }
    }
}

fn holds_download(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| platform::owner(&entry.file_name().to_string_lossy()).is_some())
}

fn first_part(path: &Path) -> String {
    path.iter().next().unwrap_or_default().to_string_lossy().into_owned()
}

fn without_extension(name: &str) -> String {
    Path::new(name.trim_end_matches(".txt")).with_extension("").to_string_lossy().into_owned()
}
