//! Who the students are, and where each one's files lie. Those are only ever read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use hanoi_cli::command::notice;
use hanoi_cli::text::{quoted, refusal};

use super::layout::{Layout, Owner, Reading};
use super::listing::{Listing, Part, has_platforms_name, is_folder};
use super::roster::Roster;
use super::upload::{DOCUMENTS, OTHER_ARCHIVES, Upload, ends_in, is_rust, is_zip};
use crate::archive::Archive;
use crate::course::Course;

pub(super) struct Class {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// The bulk download, if that is a zip.
    archive: Option<Mutex<Archive<BufReader<File>>>>,
}

/// One student, or one team.
#[derive(Default)]
pub(super) struct Student {
    pub owner: Owner,
    pub is_late: bool,
    /// Why it is not certain whose work this is, and what would settle it.
    pub doubt: Option<String>,
    /// Their rows in the sheet.
    pub rows: Vec<usize>,
    /// Each with the name that it has inside the submission.
    parts: Vec<(Part, PathBuf)>,
}

impl Class {
    /// Each path is one student. They go by their names, or by their paths if two names are the
    /// same.
    pub fn of_paths(
        paths: &[PathBuf],
        layout: Option<Layout>,
        roster: &Roster<'_>,
    ) -> io::Result<Class> {
        let mut names = Vec::new();
        for path in paths {
            if !path.is_dir() && !(path.is_file() && (is_zip(path) || is_rust(path))) {
                let tip = "give a folder, a zip or a .rs file for each student";
                let problem = format!("{} is not a folder, a zip or a .rs file", quoted(path));
                return Err(refusal(problem, tip));
            }
            if layout.is_none() && Listing::of(path).is_ok_and(|inside| inside.is_a_class()) {
                let tip = "for a whole class, put --class before it. For one student, give \
                           --layout folders";
                let problem = format!("{} holds the files of several students", quoted(path));
                return Err(refusal(problem, tip));
            }
            let whole = path::absolute(path)?;
            names
                .push(whole.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned());
        }
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let decided =
            || Layout::of(&names, &|owner| roster.confirms(owner)).unwrap_or(Layout::Folders);
        let layout = layout.unwrap_or_else(decided);

        let mut students = Vec::new();
        for ((path, name), readings) in
            paths.iter().zip(&names).zip(possible_readings(&names, layout, roster))
        {
            let inside = if path.is_file() { name.trim_start_matches('.') } else { "" };
            let mut student = Student::named(name, path.is_file(), readings);
            student.parts.push((Part::Disk(fs::canonicalize(path)?), inside.into()));
            students.push(student);
        }
        let mut class = Class::new(layout, students, None, roster);
        let names: BTreeSet<&String> =
            class.students.iter().map(|student| &student.owner.name).collect();
        if names.len() < paths.len() {
            for (student, path) in class.students.iter_mut().zip(paths) {
                student.owner.name = path.to_string_lossy().into_owned();
            }
        }
        Ok(class)
    }

    /// Reads a bulk download, or a folder with an entry for each student.
    pub fn of_download(
        path: &Path,
        layout: Option<Layout>,
        roster: &Roster<'_>,
        course: &Course,
    ) -> io::Result<Class> {
        let Listing { mut entries, archive } = Listing::of(path).map_err(|error| {
            refusal(
                format!("can't read the class in {}: {error}", quoted(path)),
                "give --class a folder or a zip",
            )
        })?;
        let is_exercise = |name: &&String| {
            *name == "exercises" || course.exercises.iter().any(|exercise| exercise.name == **name)
        };
        if let Some(name) = entries.keys().find(is_exercise) {
            let problem = format!("{} holds `{name}`, so it is one student's work", quoted(path));
            return Err(refusal(problem, "leave out --class"));
        }
        let all: Vec<String> = entries.keys().cloned().collect();
        let could_be_work = |name: &&str| {
            has_platforms_name(name)
                || is_folder(&entries[*name])
                || is_zip(Path::new(name))
                || is_rust(Path::new(name))
        };
        let mut names: Vec<&str> = all.iter().map(String::as_str).collect();
        let work: Vec<&str> = names.iter().copied().filter(could_be_work).collect();
        let is_given = layout.is_some();
        let layout =
            layout.map_or_else(|| Layout::of(&work, &|owner| roster.confirms(owner)), Ok)?;
        // These can't be graded, but whoever handed one in must not go unnoticed.
        let unusable = format!("{OTHER_ARCHIVES} {DOCUMENTS} txt");
        names.retain(|name| match layout {
            Layout::Folders => could_be_work(name) || ends_in(Path::new(name), &unusable),
            _ => !layout.readings(name).is_empty(),
        });
        if names.is_empty() {
            let problem =
                format!("there are no submissions in {}, read as --layout {layout}", quoted(path));
            return Err(refusal(problem, "give --class the download"));
        }
        let is_ones_work = |name: &str| {
            let is_code =
                |inner: &String| is_exercise(&inner) || inner == "src" || inner == "lib.rs";
            is_rust(Path::new(name))
                || Listing::of(&path.join(name))
                    .is_ok_and(|inner| inner.entries.keys().any(is_code))
        };
        if layout == Layout::Folders && !is_given && names.len() == 1 && !is_ones_work(names[0]) {
            let problem = format!(
                "{} holds only {:?}, which may be a student or the class",
                quoted(path),
                names[0]
            );
            let tip =
                "give that to --class if it is the class, or --layout folders if it is one student";
            return Err(refusal(problem, tip));
        }

        let mut students: BTreeMap<Owner, Student> = BTreeMap::new();
        for (name, readings) in names.iter().zip(possible_readings(&names, layout, roster)) {
            let parts = entries.remove(*name).unwrap_or_default();
            let is_plain_folder = layout == Layout::Folders && is_folder(&parts);
            let named = Student::named(name, !is_folder(&parts), readings);
            let is_late = named.is_late;
            let student = students.entry(named.owner.clone()).or_insert(named);
            student.is_late |= is_late;
            for (part, path) in parts {
                student
                    .parts
                    .push((part, path.iter().skip(usize::from(is_plain_folder)).collect()));
            }
        }
        for name in entries.keys() {
            notice(format!("skipped {name:?}, which is nobody's submission in --layout {layout}"));
        }
        Ok(Class::new(layout, students.into_values().collect(), archive, roster))
    }

    /// Finds each student in the sheet. A row that two submissions claim goes to neither.
    fn new(
        layout: Layout,
        mut students: Vec<Student>,
        archive: Option<Archive<BufReader<File>>>,
        roster: &Roster<'_>,
    ) -> Class {
        let owners: Vec<&Owner> = students.iter().map(|student| &student.owner).collect();
        let found = roster.rows_of(&owners, layout);
        let mut claims: BTreeMap<usize, usize> = BTreeMap::new();
        for &row in found.iter().flatten().flatten() {
            *claims.entry(row).or_default() += 1;
        }
        for (student, rows) in
            students.iter_mut().zip(found).filter(|(student, _)| student.doubt.is_none())
        {
            match rows {
                Ok(rows) if rows.iter().any(|row| claims[row] > 1) => {
                    student.doubt = Some(
                        "Another submission is for the same row of the sheet. Keep one of them."
                            .into(),
                    );
                }
                Ok(rows) => student.rows = rows,
                Err(doubt) => student.doubt = Some(doubt),
            }
            // Moodle's id for a team may be some other student's.
            if student.doubt.is_some() || !student.rows.is_empty() {
                student.owner.id = roster.ids(&student.rows);
            }
        }
        Class { layout, students, archive: archive.map(Mutex::new) }
    }

    /// Returns each file and folder on the disk that is a part of a submission.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let parts = self.students.iter().flat_map(|student| &student.parts);
        parts.filter_map(|(part, _)| match part {
            Part::Disk(path) => Some(path.as_path()),
            Part::Zipped(_) => None,
        })
    }

    /// Returns what a student has handed in. An error is the fault of that one submission.
    pub fn upload(&self, student: &Student) -> io::Result<Upload> {
        let mut upload = Upload::new();
        for (part, name) in &student.parts {
            match (part, &self.archive) {
                (Part::Disk(path), _) => upload.add_from_disk(path, name)?,
                (Part::Zipped(index), Some(archive)) => {
                    let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                    upload.add_zipped(&mut archive, *index, name, 0)?
                }
                (Part::Zipped(_), None) => unreachable!("a zipped part comes from the archive"),
            }
        }
        Ok(upload)
    }
}

impl Student {
    fn named(entry: &str, is_file: bool, readings: Vec<Reading>) -> Student {
        if let [Reading { owner, is_late, .. }] = &readings[..] {
            return Student { owner: owner.clone(), is_late: *is_late, ..Student::default() };
        }
        let mut stem = Path::new(entry).with_extension("");
        if ends_in(&stem, "rs tar") {
            stem.set_extension("");
        }
        let name = if is_file { stem.to_string_lossy().into_owned() } else { entry.to_string() };
        let ids: Vec<&str> = readings.iter().map(|reading| reading.owner.id.as_str()).collect();
        let doubt = format!(
            "The user's id could be {}. Rename the file, or give a --sheet that has the student.",
            ids.join(" or ")
        );
        let doubt = if ids.is_empty() { None } else { Some(doubt) };
        Student { owner: Owner { name, id: String::new() }, doubt, ..Student::default() }
    }
}

/// Returns the readings of each name, without those that the sheet or the other names rule out.
fn possible_readings(names: &[&str], layout: Layout, roster: &Roster<'_>) -> Vec<Vec<Reading>> {
    let mut all: Vec<Vec<Reading>> = names.iter().map(|name| layout.readings(name)).collect();
    // The files of one assignment were uploaded at about the same time, so their numbers are alike.
    let certain = all.iter().filter(|readings| readings.len() == 1).flatten();
    let numbers: Vec<u64> = certain.map(|reading| reading.upload).collect();
    let is_alike = |reading: &&Reading| {
        numbers.iter().any(|&number| number / 2 <= reading.upload && reading.upload / 2 <= number)
    };
    for readings in all.iter_mut().filter(|readings| readings.len() > 1) {
        let named = readings.iter().find(|reading| roster.confirms(&reading.owner));
        // A group's number may well be some student's id. A file's number hardly can.
        let listed = readings.last().filter(|reading| roster.has_id(&reading.owner.id));
        let alike: Vec<&Reading> = readings.iter().filter(is_alike).collect();
        let only_alike = alike.first().copied().filter(|_| alike.len() == 1);
        let agree = listed.zip(only_alike).is_none_or(|(one, other)| one == other);
        if let Some(reading) = named.or(listed.or(only_alike).filter(|_| agree)) {
            *readings = vec![reading.clone()];
        }
    }
    all
}
