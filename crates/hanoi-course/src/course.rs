//! Finds the course and its exercises on disk.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use hanoi_cli::text::{printable, quoted, refusal};

use crate::built_in::practice_group;
use crate::files;

/// The student's answer, in an exercise's folder.
pub const ANSWER: &str = "src/lib.rs";

/// A copy of the answer as it was handed out. A folder that has one is an exercise.
pub const STUB: &str = ".stub.rs";

pub struct Course {
    pub root: PathBuf,
    /// In order, and at least one.
    pub exercises: Vec<Exercise>,
}

#[derive(PartialEq, Eq)]
pub struct Exercise {
    /// Such as `04-string`.
    pub name: String,
    pub folder: PathBuf,
}

/// A student takes the parts of the course in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    MainPath,
    Practice,
    Optional,
}

impl Course {
    /// Looks in the current folder, and in those around it.
    pub fn find() -> io::Result<Course> {
        let here = env::current_dir()?;
        let not_found = || {
            let tip =
                "go to the course's folder, which holds `exercises` and `crates`, and try again";
            refusal("this folder is not inside a copy of the course", tip)
        };
        Course::at(here.ancestors().find(|folder| Course::is_at(folder)).ok_or_else(not_found)?)
    }

    pub fn is_at(folder: &Path) -> bool {
        // An update that was killed may have got no further than putting the old crates aside.
        let has_crates = ["crates/hanoi-check", "backups/crates-1"]
            .iter()
            .any(|name| folder.join(name).is_dir());
        has_crates && folder.join("exercises/Cargo.toml").is_file()
    }

    pub fn at(root: &Path) -> io::Result<Course> {
        let mut exercises = Vec::new();
        for entry in fs::read_dir(root.join("exercises"))? {
            let (name, folder) = entry.map(|entry| (entry.file_name(), entry.path()))?;
            if folder.join(STUB).is_file() {
                exercises.push(Exercise { name: name.to_string_lossy().into_owned(), folder });
            }
        }
        exercises.sort_by(|a, b| a.name.cmp(&b.name));
        if exercises.is_empty() {
            let tip = "copy the course again, and include the files whose names start with a dot";
            return Err(refusal(format!("no folder in `exercises` has its {STUB}"), tip));
        }
        Ok(Course { root: root.to_path_buf(), exercises })
    }

    /// Returns the exercise for `4`, `04`, `string` or `04-string`, also at the end of a path.
    pub fn exercise(&self, text: &str) -> io::Result<&Exercise> {
        let wanted = Path::new(text.trim()).file_name().unwrap_or_default().to_string_lossy();
        let is_wanted = |exercise: &&Exercise| {
            let title = exercise.name.split_once('-').map_or("", |(_, title)| title);
            let is_number = format!("{wanted:0>2}") == exercise.number();
            is_number
                || [&exercise.name, title].iter().any(|name| name.eq_ignore_ascii_case(&wanted))
        };
        self.exercises.iter().find(is_wanted).ok_or_else(|| {
            let names: Vec<&str> =
                self.exercises.iter().map(|exercise| exercise.name.as_str()).collect();
            let tip = format!("give the number or the name of one of these: {}", names.join(", "));
            refusal(format!("there is no exercise {}", quoted(text)), tip)
        })
    }

    /// Puts the exercises in the order in which a student takes them.
    pub fn in_students_order(mut self) -> Course {
        self.exercises.sort_by_key(Exercise::part);
        self
    }

    /// Returns the exercise whose folder the user is in.
    pub fn exercise_here(&self) -> Option<&Exercise> {
        let here = env::current_dir().ok()?;
        self.exercises.iter().find(|exercise| here.starts_with(&exercise.folder))
    }

    /// Returns the exercises that `answer` has all the functions of, public or not.
    ///
    /// Answers that were only pasted together may have a name twice, as 04 and 08 have `hanoi`.
    /// Nobody can have tested such a file, and it gets none.
    pub fn exercises_inside(&self, answer: &str) -> Vec<&Exercise> {
        let defined = functions(answer, "fn ");
        let public = functions(answer, "pub fn ");
        let mut found: Vec<&Exercise> = self.exercises.iter().collect();
        // The functions of the practice are such as any answer may have among its helpers.
        found.retain(|exercise| {
            are_among(
                &exercise.functions(),
                if exercise.is_practice() { &public } else { &defined },
            )
        });

        let is_twice = |wanted: Function| {
            public.iter().filter(|function| function.name == wanted.name).count() > 1
        };
        if found.len() > 1 && found.iter().flat_map(|exercise| exercise.functions()).any(is_twice) {
            found.clear();
        }
        found
    }

    /// Returns the exercises that `answer` has all the public functions of, but for those that are
    /// only a part of another: an answer to 02 has the function of 01 too.
    pub fn exercises_defined_by(&self, answer: &str) -> Vec<&Exercise> {
        let public = functions(answer, "pub fn ");
        let mut found = self.exercises_inside(answer);
        let all: Vec<Vec<Function>> = found.iter().map(|exercise| exercise.functions()).collect();
        found.retain(|exercise| {
            let wanted = exercise.functions();
            let is_part =
                all.iter().any(|other| other.len() > wanted.len() && are_among(&wanted, other));
            are_among(&wanted, &public) && !is_part
        });
        found
    }

    /// Returns the named exercises in the course's order, or all of them if none is named.
    pub fn select(&self, names: &[String]) -> io::Result<Vec<&Exercise>> {
        let mut named: Vec<&Exercise> = Vec::new();
        for name in names {
            named.extend(self.range(name)?);
        }
        Ok(self
            .exercises
            .iter()
            .filter(|exercise| names.is_empty() || named.contains(exercise))
            .collect())
    }

    /// Like [`Course::select`], but practice is graded only if it is named.
    pub fn graded(&self, names: &[String]) -> io::Result<Vec<&Exercise>> {
        let mut graded = self.select(names)?;
        graded.retain(|exercise| !names.is_empty() || !exercise.is_practice());
        if graded.is_empty() {
            let tip = "to grade practice, name it with --only, as in --only 51-55";
            return Err(refusal("all the exercises here are practice", tip));
        }
        Ok(graded)
    }

    /// Returns the exercises for a range such as `1-6`, or the one that `text` names.
    fn range(&self, text: &str) -> io::Result<Vec<&Exercise>> {
        let is_number = |end: &str| end.trim().parse::<u32>().is_ok();
        let Some((first, last)) =
            text.split_once('-').filter(|(first, last)| is_number(first) && is_number(last))
        else {
            return Ok(vec![self.exercise(text)?]);
        };
        let range = self.exercise(first)?.number()..=self.exercise(last)?.number();
        if range.is_empty() {
            return Err(refusal(format!("{text:?} goes backwards"), "give the lower number first"));
        }
        Ok(self.exercises.iter().filter(|exercise| range.contains(&exercise.number())).collect())
    }

    /// Returns where the model solution is, from the top folder, unless this is a handout.
    pub fn solution(&self, exercise: &Exercise) -> Option<String> {
        let path = format!("solutions/{}/{ANSWER}", exercise.name);
        self.root.join(&path).is_file().then_some(path)
    }
}

impl Exercise {
    /// Such as `04`.
    pub fn number(&self) -> &str {
        self.name.split('-').next().unwrap_or_default()
    }

    pub fn readme(&self) -> io::Result<String> {
        files::read_text(&self.folder.join("README.md"))
    }

    /// Returns the links of the README's line "Read ... first", as paths from the top folder.
    pub fn pages_to_read_first(&self) -> io::Result<Vec<String>> {
        let readme = self.readme()?;
        let line = readme.lines().find(|line| line.starts_with("Read [")).unwrap_or_default();
        let links = line.split("](../../").skip(1).filter_map(|rest| rest.split(')').next());
        Ok(links.map(printable).collect())
    }

    pub fn part(&self) -> Part {
        let readme = self.readme().unwrap_or_default();
        if self.is_practice() {
            Part::Practice
        } else if readme.lines().next().is_some_and(|title| title.contains("(optional)")) {
            Part::Optional
        } else {
            Part::MainPath
        }
    }

    pub fn is_practice(&self) -> bool {
        self.group().is_some()
    }

    /// Returns the title of its group, if it is practice.
    pub fn group(&self) -> Option<&'static str> {
        practice_group(&self.name)
    }

    pub fn stub(&self) -> io::Result<String> {
        files::read_text(&self.folder.join(STUB))
    }

    /// Returns the functions that an answer must have.
    fn functions(&self) -> Vec<Function> {
        functions(&self.stub().unwrap_or_default(), "pub fn ")
    }

    /// Whether the answer in `folder`, which is a copy of this exercise, is still the stub.
    pub fn is_untouched_in(&self, folder: &Path) -> bool {
        let answer = files::read_text(&folder.join(ANSWER));
        matches!((answer, self.stub()), (Ok(answer), Ok(stub)) if answer == stub)
    }
}

/// As much of a function as tells one exercise from another.
#[derive(PartialEq)]
struct Function {
    name: String,
    /// The first word of its result's type.
    result: String,
}

/// Whether something is `wanted`, and all of it is among the `others`.
fn are_among(wanted: &[Function], others: &[Function]) -> bool {
    !wanted.is_empty() && wanted.iter().all(|function| others.contains(function))
}

/// Returns each function whose name follows `start`, such as `pub fn `.
///
/// It reads the text and not the syntax, because an answer that doesn't compile still needs a mark.
fn functions(source: &str, start: &str) -> Vec<Function> {
    let first_word = |text: &str| -> String {
        text.trim_start()
            .chars()
            .take_while(|&letter| letter.is_alphanumeric() || letter == '_')
            .collect()
    };
    let code: Vec<&str> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let describe = |rest: &str| {
        let signature = rest.split('{').next().unwrap_or(rest);
        let result = signature.rsplit_once("->").map_or("", |(_, result)| result);
        Function { name: first_word(rest), result: first_word(result) }
    };
    code.join(" ").split(start).skip(1).map(describe).collect()
}
