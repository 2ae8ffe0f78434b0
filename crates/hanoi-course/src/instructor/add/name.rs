//! Gives an exercise its number and its name, from the name of the author's file.

use std::ops::RangeInclusive;
use std::path::Path;
use std::{fmt, fs, io};

use hanoi_cli::text::{quoted, refusal};

use crate::course::Course;

/// The course keeps the other numbers for itself.
const INSTRUCTORS: RangeInclusive<u32> = 23..=50;

pub struct Name {
    /// Such as `23`.
    pub number: String,
    /// Such as `flood-fill`.
    pub title: String,
}

impl Name {
    pub fn of(file: &Path, course: &Course) -> io::Result<Name> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let words: Vec<&str> =
            stem.split(['-', '_', ' ']).filter(|word| !word.is_empty()).collect();
        let (number, title) = match words.split_first() {
            Some((first, rest)) if first.len() == 2 && first.parse::<u8>().is_ok() => {
                (first.parse::<u32>().ok(), rest.join("-"))
            }
            _ => (None, words.join("-")),
        };
        let is_plain = title.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        if !is_plain || !title.starts_with(char::is_alphabetic) {
            let tip =
                "name the file like flood-fill.rs or 23-flood-fill.rs, with letters from a to z";
            return Err(refusal(format!("{} gives no name for an exercise", quoted(file)), tip));
        }

        let taken = taken(&course.root);
        let same = taken.iter().find(|(own, other)| INSTRUCTORS.contains(own) && *other == title);
        let free =
            INSTRUCTORS.into_iter().find(|&number| taken.iter().all(|(own, _)| *own != number));
        let Some(number) = number.or(same.map(|&(own, _)| own)).or(free) else {
            return Err(refusal("all the numbers from 23 to 50 are taken", "remove an exercise"));
        };
        let name = Name { number: format!("{number:02}"), title };
        let tip = "take the number out of the file's name, and it gets the first free one";
        if let Some((_, other)) =
            taken.iter().find(|(own, other)| *own == number && *other != name.title)
        {
            return Err(refusal(format!("the number is taken by {}-{other}", name.number), tip));
        }
        // The file of one of the course's own exercises lies in the folder of its solution.
        let own_file = fs::canonicalize(course.root.join(format!("solutions/{name}/{name}.rs")));
        if name.is_the_courses() && own_file.ok() != Some(fs::canonicalize(file)?) {
            return Err(refusal("the course keeps 01 to 22 and 51 to 99 for itself", tip));
        }
        Ok(name)
    }

    pub fn is_the_courses(&self) -> bool {
        !self.number.parse().is_ok_and(|number| INSTRUCTORS.contains(&number))
    }

    /// Returns the name of its library, such as `ex23`.
    pub fn library(&self) -> String {
        format!("ex{}", self.number)
    }

    /// Returns the name of its test, such as `flood_fill`.
    pub fn test(&self) -> String {
        self.title.replace('-', "_")
    }
}

/// Shows the name of its folder.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.number, self.title)
    }
}

/// Returns the number and the title of each folder among the exercises and the solutions.
fn taken(root: &Path) -> Vec<(u32, String)> {
    let folders =
        ["exercises", "solutions"].into_iter().flat_map(|name| fs::read_dir(root.join(name)));
    let split = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let (number, title) = name.split_once('-').filter(|_| entry.path().is_dir())?;
        Some((number.parse().ok()?, title.to_string()))
    };
    folders.flatten().flatten().filter_map(split).collect()
}
