//! What goes into a handout. Only what is listed does, so that no notes or grades go along.

use std::io;
use std::path::PathBuf;

use hanoi_towers::cli::refusal;

use super::{manifests, pages};
use crate::course::{ANSWER, Course, Exercise, STUB};
use crate::files::{self, Files, safe_path};

/// A path on each line. The exercises' files need none.
const LIST: &str = "crates/hanoi-course/handout.txt";

pub fn collect(course: &Course, exercises: &[&Exercise]) -> io::Result<Files> {
    let read = |path: &str| files::read_text(&course.root.join(path));
    let list = read(LIST).map_err(|_| {
        refusal(
            format!("the course in {:?} has no {LIST}", course.root),
            "use a newer copy of the course",
        )
    })?;
    let mut paths: Vec<String> =
        list.lines().map(|line| line.trim_start_matches('\u{feff}').trim().to_string()).collect();
    paths.retain(|line| !line.is_empty() && !line.starts_with('#'));
    for exercise in exercises {
        let (_, title) = exercise.name.split_once('-').unwrap_or_default();
        let test = format!("tests/{}.rs", title.replace('-', "_"));
        let own = ["Cargo.toml", "README.md", STUB, &test]
            .map(|file| format!("exercises/{}/{file}", exercise.name));
        let optional = [
            format!("exercises/{}/src/main.rs", exercise.name),
            format!("docs/exercises/{}/README.md", exercise.name),
        ];
        paths.extend(own);
        paths.extend(optional.into_iter().filter(|path| course.root.join(path).is_file()));
    }

    let mut handout = Files::new();
    for name in &paths {
        let path = safe_path(name).ok_or_else(|| {
            refusal(format!("{name:?} is outside the course"), format!("take it out of {LIST}"))
        })?;
        let contents = match name.rsplit('/').next().unwrap_or_default() {
            "Cargo.toml" if !name.starts_with("exercises") => {
                manifests::without_tests(&read(name)?)?.into_bytes()
            }
            _ if name.ends_with(".md") => {
                pages::for_handout(name, &read(name)?, &paths).into_bytes()
            }
            _ => files::read(&course.root.join(&path))?,
        };
        handout.insert(path, contents);
    }
    for exercise in exercises {
        let path = PathBuf::from(format!("exercises/{}/{ANSWER}", exercise.name));
        handout.insert(path, exercise.stub()?.into_bytes());
    }
    handout.insert("README.md".into(), pages::readme(exercises).into_bytes());
    Ok(handout)
}
