//! What goes into a handout. Nothing goes along just because it is there, so no notes or grades do.

use std::io;
use std::path::{Path, PathBuf};

use hanoi_cli::text::refusal;

use super::{pages, tools};
use crate::course::{ANSWER, Course, Exercise, STUB};
use crate::files::{self, Files};

/// The pages and other files to hand out, a path on each line. Tools and exercises need none.
const LIST: &str = "crates/hanoi-course/handout.txt";

/// A handout has that list here. An older `update`, which would take the list for all that there
/// is, then refuses the handout before it changes anything.
const HANDED_OUT: &str = ".handout/pages.txt";

/// Here a handout has the manifest and the test of other exercises, for students who have those.
pub const RENEWALS: &str = ".handout/renewals";

/// The tests up to this one are the course's own. An instructor's may be for an exam.
const LAST_PUBLIC_EXERCISE: &str = "22";

pub fn collect(course: &Course, exercises: &[&Exercise]) -> io::Result<Files> {
    let mut paths = listed(course)?;
    let mut handout = tools::collect(&course.root)?;
    handout.insert(HANDED_OUT.into(), paths.join("\n").into_bytes());

    let newest =
        exercises.iter().map(|exercise| exercise.number()).fold(LAST_PUBLIC_EXERCISE, Ord::max);
    for exercise in course.exercises.iter().filter(|exercise| exercise.number() <= newest) {
        let name = &exercise.name;
        if exercises.contains(&exercise) {
            handout
                .insert(format!("exercises/{name}/{ANSWER}").into(), exercise.stub()?.into_bytes());
            let own = test_files(exercise).into_iter().chain(["README.md".into(), STUB.into()]);
            paths.extend(own.map(|file| format!("exercises/{name}/{file}")));
            let optional = [
                format!("exercises/{name}/src/main.rs"),
                format!("docs/exercises/{name}/README.md"),
            ];
            paths.extend(optional.into_iter().filter(|path| course.root.join(path).is_file()));
            continue;
        }
        for file in test_files(exercise) {
            if let Ok(contents) = files::read(&exercise.folder.join(&file)) {
                handout.insert(Path::new(RENEWALS).join(name).join(file), contents);
            }
        }
    }
    for name in &paths {
        let mut contents = files::read(&course.root.join(name))?;
        if name.ends_with(".md") {
            contents = pages::for_handout(name, &files::text_of(&contents), &paths).into_bytes();
        }
        handout.entry(PathBuf::from(name)).or_insert(contents);
    }
    handout.insert("README.md".into(), pages::readme(exercises).into_bytes());
    Ok(handout)
}

/// Returns the files of an exercise that have to fit the tools.
pub fn test_files(exercise: &Exercise) -> [String; 2] {
    let (_, title) = exercise.name.split_once('-').unwrap_or_default();
    ["Cargo.toml".to_string(), format!("tests/{}.rs", title.replace('-', "_"))]
}

fn listed(course: &Course) -> io::Result<Vec<String>> {
    let read = |list: &str| files::read_text(&course.root.join(list));
    let list = read(LIST).or_else(|_| read(HANDED_OUT)).map_err(|_| {
        refusal(
            format!("the course in {:?} has no {LIST}", course.root),
            "use a newer copy of the course",
        )
    })?;
    let mut paths = Vec::new();
    for line in
        list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let path = line.replace('\\', "/").trim_start_matches("./").to_string();
        if !files::stays_inside(Path::new(&path)) {
            return Err(refusal(
                format!("{line:?} is outside the course"),
                format!("take it out of {LIST}"),
            ));
        }
        // A list may still name a file of the tools that has been moved.
        let is_moved = path.starts_with("crates/hanoi-") && !course.root.join(&path).exists();
        if !is_moved && path != LIST {
            paths.push(path);
        }
    }
    Ok(paths)
}
