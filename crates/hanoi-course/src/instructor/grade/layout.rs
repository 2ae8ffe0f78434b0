//! How a download is laid out, and whose each of its entries is. That is decided once, from all
//! names.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use std::{fmt, io};

use hanoi_cli::text::refusal;
use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Layout {
    /// Files such as byronada_17_4711_lib.rs
    Canvas,
    /// Folders such as Ada Byron_17_assignsubmission_file
    Moodle,
    /// A folder, a zip or a .rs file for each student, under any name
    Folders,
}

/// Whose an entry of a download is.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    pub name: String,
    /// Empty if the entry's name gives none.
    pub id: String,
}

impl Owner {
    /// Canvas makes up an id for anonymous grading, which may look like somebody's real one.
    pub fn is_anonymous(&self) -> bool {
        self.name.strip_prefix("anon_") == Some(&self.id)
    }
}

/// One way to read an entry's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Reading {
    pub owner: Owner,
    pub is_late: bool,
    /// Canvas's number for the file. Elsewhere it is 0.
    pub upload: u64,
    /// The name that the student gave a file on Canvas.
    file: String,
}

impl Layout {
    /// `names` are those of the entries that could hold work. `is_known` says whether a sheet has
    /// that student.
    pub fn of(names: &[&str], is_known: &dyn Fn(&Owner) -> bool) -> io::Result<Layout> {
        if let Some(name) = names.iter().find(|name| is_blackboards(name)) {
            let tip = "put each student's files in a folder of their own. If each has one file, \
                       give --layout folders";
            return Err(refusal(
                format!("{name:?} is named by Blackboard, which is not supported"),
                tip,
            ));
        }
        for layout in [Layout::Moodle, Layout::Canvas] {
            let (fitting, others): (Vec<&str>, Vec<&str>) =
                names.iter().partition(|name| !layout.readings(name).is_empty());
            if fitting.is_empty() || fitting.len() < others.len() {
                continue;
            }
            let readings: Vec<Reading> =
                fitting.iter().filter_map(|name| layout.readings(name).pop()).collect();
            let first = &readings[0].owner;
            let share_a_name = readings.iter().all(|reading| reading.owner.name == first.name);
            let share_an_id = readings.iter().all(|reading| reading.owner.id == first.id);
            let is_confirmed = fitting
                .iter()
                .flat_map(|name| layout.readings(name))
                .any(|reading| reading.is_late || is_known(&reading.owner));
            let is_canvas = layout == Layout::Canvas;
            let is_impossible = is_canvas && contradict_each_other(&readings);

            let problem = if is_impossible && (share_a_name || share_an_id) {
                return Ok(Layout::Folders);
            } else if is_impossible {
                "the names look like Canvas's, but some share their numbers".to_string()
            } else if let Some(other) = others.first() {
                format!("{:?} has a platform's name, and {other:?} has not", fitting[0])
            } else if is_canvas && share_a_name && readings.len() > 1 && !is_confirmed {
                format!("all names start with {:?}, which may be a student or a title", first.name)
            } else {
                return Ok(layout);
            };
            let tip = format!(
                "give --layout {layout} if it comes from there, or --layout folders if each entry \
                 is one student"
            );
            return Err(refusal(problem, tip));
        }
        Ok(Layout::Folders)
    }

    /// Returns each way in which this layout's platform could have made `name`.
    pub fn readings(self, name: &str) -> Vec<Reading> {
        match self {
            Layout::Canvas => canvas(name),
            Layout::Moodle => moodle(name).into_iter().collect(),
            Layout::Folders => Vec::new(),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Canvas gives a student one id, and a file one number. A zip may have been unpacked beside
/// itself.
fn contradict_each_other(readings: &[Reading]) -> bool {
    let mut names: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut files: BTreeMap<(&str, u64), BTreeSet<&str>> = BTreeMap::new();
    for Reading { owner, upload, file, .. } in readings {
        names.entry(&owner.id).or_default().insert(&owner.name);
        if *upload > 0 {
            files.entry((&owner.id, *upload)).or_default().insert(file.trim_end_matches(".zip"));
        }
    }
    names.values().chain(files.values()).any(|found| found.len() > 1)
}

/// `Lab 1_abyron_attempt_2027-01-31-09-30-00_lib.rs`, where the login may be a number.
fn is_blackboards(name: &str) -> bool {
    static ATTEMPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"_attempt_\d{4}-\d\d-\d\d"));
    ATTEMPT.is_match(name)
}

/// `Ada Byron_17_assignsubmission_file`, and in a flat download the file's name after one more `_`.
/// The students who are in no team have a folder with no id.
fn moodle(name: &str) -> Option<Reading> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?s)^(.*?)(?:_(\d+))?_assignsubmission_"));
    let parts = NAME.captures(name)?;
    let id = parts.get(2).map_or("", |id| id.as_str());
    let owner = Owner { name: parts[1].to_string(), id: id.to_string() };
    Some(Reading { owner, ..Reading::default() })
}

/// A group's name may end in a number, and a file's may start with one. So `team_7_40_900_lib.rs`
/// has two readings: user 7 with file 40, and user 40 with file 900.
fn canvas(name: &str) -> Vec<Reading> {
    // Each finds the name, the mark of late work, the user, the file's number and the file.
    static OTHER_FORMS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            r"(?s)^()(LATE_)?anon_([[:alnum:]]+)_(\d+)_(.*)$",
            r"(?s)^(.*?)()(\d+)_question_\d+_(\d+)_(.*)$",
            r"(?s)^(.*?)_(LATE_)(\d+)_(\d+)_(.*)$",
            r"(?s)^([^_]+)_(LATE_)?(\d+)_()((?:text|link)\.html)$",
        ]
        .map(pattern)
    });
    static BRIGHTSPACE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d+-\d+ - "));
    if BRIGHTSPACE.is_match(name) || name.contains("_assignsubmission_") {
        return Vec::new();
    }
    let reading = |name: &str, is_late: bool, id: &str, upload: &str, file: &str| Reading {
        owner: Owner {
            name: if name.is_empty() { format!("anon_{id}") } else { name.to_string() },
            id: id.to_string(),
        },
        is_late,
        upload: upload.parse().unwrap_or_default(),
        file: file.to_string(),
    };
    let parts: Vec<&str> = name.split('_').collect();
    let is_id = |part: &str| !part.starts_with(['0', '+']) && part.parse::<u64>().is_ok();
    let has_ids = |&start: &usize| is_id(parts[start]) && is_id(parts[start + 1]);
    let starts = (1..parts.len().saturating_sub(2)).skip_while(|start| !has_ids(start));
    let read = |start: usize| {
        let (name, file) = (parts[..start].join("_"), parts[start + 2..].join("_"));
        reading(&name, false, parts[start], parts[start + 1], &file)
    };
    let usual: Vec<Reading> = starts.take_while(has_ids).map(read).collect();

    // The form that starts first is Canvas's. A later one is in the name that the student chose.
    let other = OTHER_FORMS
        .iter()
        .filter_map(|form| form.captures(name))
        .min_by_key(|parts| parts[1].len());
    match other {
        Some(parts)
            if usual.first().is_none_or(|usual| parts[1].len() < usual.owner.name.len()) =>
        {
            let is_late = parts.get(2).is_some_and(|late| !late.is_empty());
            vec![reading(&parts[1], is_late, &parts[3], &parts[4], &parts[5])]
        }
        _ => usual,
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a constant, and is tested")
}
