//! What goes into a handout. Nothing goes along just because it is there, so no notes or grades do.

use std::io;
use std::path::{Path, PathBuf};

use hanoi_cli::text::{quoted, refusal};

use super::{manifests, pages, tools};
use crate::built_in::is_built_in;
use crate::course::{ANSWER, Course, Exercise, STUB};
use crate::files::{self, Files};

/// The pages and other files to hand out, a path on each line. Tools and exercises need none.
const LIST: &str = "crates/hanoi-course/handout.txt";

/// A handout has that list in the first of these places, and an earlier one had it in the second.
/// So an older `update` refuses a handout that it would take in wrongly.
const HANDED_OUT: [&str; 2] = [".handout/files.txt", ".handout/pages.txt"];

/// Here a handout has the manifest and the test of other exercises, for students who have those.
pub const RENEWALS: &str = ".handout/renewals";

/// Here a handout has its pages with the links to all the course's exercises. A student may have
/// those.
const WHOLE_PAGES: &str = ".handout/whole";

pub fn collect(course: &Course, exercises: &[&Exercise]) -> io::Result<Files> {
    let mut paths = listed(course)?;
    let mut handout = tools::collect(&course.root, &paths)?;
    let workspace = manifests::read_whole(&course.root, "exercises/Cargo.toml")?;
    handout.insert("exercises/Cargo.toml".into(), workspace.to_string().into_bytes());
    handout.insert(HANDED_OUT[0].into(), paths.join("\n").into_bytes());

    let mut withheld = Vec::new();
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
        } else if is_built_in(name) {
            for file in test_files(exercise) {
                let contents = files::read(&exercise.folder.join(&file))?;
                handout.insert(Path::new(RENEWALS).join(name).join(file), contents);
            }
        } else {
            withheld.push(name.as_str());
        }
    }
    for name in paths {
        let contents = match name.ends_with(".md") {
            true => pages::without(&withheld, &whole_page(course, &name)?).into_bytes(),
            false => files::read(&course.root.join(&name))?,
        };
        handout.entry(PathBuf::from(name)).or_insert(contents);
    }
    Ok(handout)
}

/// Makes the pages of a `handout` fit a copy that has its files, and those for which `has` is true.
pub fn fit_pages(handout: &mut Files, exercises: &[&str], has: &dyn Fn(&str) -> bool) {
    let is_there = |path: &str| handout.contains_key(Path::new(path)) || has(path);
    let may_come = |path: &str| {
        let folder = path.trim_start_matches("docs/").strip_prefix("exercises/");
        is_there(path)
            || folder.and_then(|rest| rest.strip_suffix("/README.md")).is_some_and(is_built_in)
    };
    let mut fitted = Files::from([("README.md".into(), pages::readme(exercises).into_bytes())]);
    for (path, contents) in handout.iter().filter(|(path, _)| is_page(path)) {
        let name = path.to_string_lossy().replace('\\', "/");
        let whole = pages::for_handout(&name, &files::text_of(contents), &may_come);
        let page = pages::for_handout(&name, &whole, &is_there);
        if page != whole {
            fitted.insert(twin_of(&name), whole.into_bytes());
        }
        fitted.insert(path.clone(), page.into_bytes());
    }
    handout.append(&mut fitted);
}

/// Returns the tools as a handout has them.
pub fn tools(course: &Course) -> io::Result<Files> {
    tools::collect(&course.root, &listed(course)?)
}

/// If the course is a handout itself, this has the links that were left out, unless it was edited
/// since.
pub fn whole_page(course: &Course, name: &str) -> io::Result<String> {
    let page = files::read_text(&course.root.join(name))?;
    let has = |path: &str| course.root.join(path).is_file();
    match files::read_text(&course.root.join(twin_of(name))) {
        Ok(whole) if pages::for_handout(name, &whole, &has) == page => Ok(whole),
        _ => Ok(page),
    }
}

/// It does not end in `.md`, so that nothing takes it for a page.
fn twin_of(page: &str) -> PathBuf {
    Path::new(WHOLE_PAGES).join(format!("{page}.txt"))
}

/// A page inside a crate's `src` is a part of that program.
pub fn is_page(path: &Path) -> bool {
    path.extension() == Some("md".as_ref()) && !path.iter().any(|part| part == "src")
}

/// Returns the text of the tools and the pages, which no change to an exercise has a part in.
pub fn shared_text(course: &Course) -> io::Result<String> {
    let mut shared = collect(course, &[])?;
    shared.retain(|path, _| !path.starts_with(RENEWALS) && !path.ends_with("Cargo.lock"));
    Ok(shared.values().map(|contents| files::text_of(contents)).collect())
}

/// Returns the files of an exercise that have to fit the tools.
pub fn test_files(exercise: &Exercise) -> [String; 2] {
    let (_, title) = exercise.name.split_once('-').unwrap_or_default();
    ["Cargo.toml".to_string(), format!("tests/{}.rs", title.replace('-', "_"))]
}

fn listed(course: &Course) -> io::Result<Vec<String>> {
    let read = |list: &str| files::read_text(&course.root.join(list));
    let list = read(LIST).or(read(HANDED_OUT[0])).or(read(HANDED_OUT[1])).map_err(|_| {
        let problem = format!("the course in {} has no {LIST}", course.root.display());
        refusal(problem, "use a newer copy of the course")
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
                format!("{} is outside the course", quoted(line)),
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
