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

/// Only the course's own exercises are renewed so. An instructor's may be for an exam.
const OWN_EXERCISES: &str = "one-disk three-disks count-moves string find-the-bug trace tower \
    by-reference draw single-step iterator kth-move any-position adjacent clockwise four-pegs \
    predict reverse merge-sort tree exact-change gray-code";

pub fn collect(course: &Course, exercises: &[&Exercise]) -> io::Result<Files> {
    let mut paths = listed(course)?;
    let mut handout = tools::collect(&course.root, &paths)?;
    handout.insert(HANDED_OUT.into(), paths.join("\n").into_bytes());

    let own =
        OWN_EXERCISES.split(' ').zip(1..).map(|(title, number)| format!("{number:02}-{title}"));
    let own: Vec<String> = own.collect();
    for exercise in &course.exercises {
        let name = &exercise.name;
        if exercises.contains(&exercise) {
            handout
                .insert(format!("exercises/{name}/{ANSWER}").into(), exercise.stub()?.into_bytes());
            let needed = test_files(exercise).into_iter().chain(["README.md".into(), STUB.into()]);
            paths.extend(needed.map(|file| format!("exercises/{name}/{file}")));
            let optional = [
                format!("exercises/{name}/src/main.rs"),
                format!("docs/exercises/{name}/README.md"),
            ];
            paths.extend(optional.into_iter().filter(|path| course.root.join(path).is_file()));
        } else if own.contains(name) {
            for file in test_files(exercise) {
                let contents = files::read(&exercise.folder.join(&file))?;
                handout.insert(Path::new(RENEWALS).join(name).join(file), contents);
            }
        }
    }
    let mut present = paths.clone();
    present.extend(handout.keys().map(|path| path.to_string_lossy().replace('\\', "/")));
    for name in &paths {
        let path = course.root.join(name);
        let contents = match name.ends_with(".md") {
            true => pages::for_handout(name, &files::read_text(&path)?, &present).into_bytes(),
            false => files::read(&path)?,
        };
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
    for line in list
        .split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let path = line.replace('\\', "/").trim_start_matches("./").to_string();
        if !files::stays_inside(Path::new(&path)) {
            return Err(refusal(
                format!("{line:?} is outside the course"),
                format!("take it out of {LIST}"),
            ));
        }
        // A list may still name a file of the tools that has been moved.
        let is_code = path.contains("/src/") || path.ends_with("/Cargo.toml");
        let is_moved =
            is_code && path.starts_with("crates/hanoi-") && !course.root.join(&path).exists();
        if !is_moved && path != LIST {
            paths.push(path);
        }
    }
    Ok(paths)
}
