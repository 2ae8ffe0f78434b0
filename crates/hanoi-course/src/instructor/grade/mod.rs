//! `hanoi-course grade`: this course's tests, on each student's `src/` files.

mod answers;
mod class;
mod feedback;
mod gradebook;
mod grader;
mod platform;
mod scheme;
mod sheet;
#[cfg(test)]
mod tests;
mod upload;

use std::collections::HashSet;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hanoi_cli::command::notice;
use hanoi_cli::signals;
use hanoi_cli::text::refusal;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::course::{Course, Exercise};
use crate::files;
use crate::trial::outcome::{Finding, Outcome};
use class::Class;
use feedback::Feedback;
use gradebook::Gradebook;
use grader::Grader;
use scheme::Scheme;
use sheet::Sheet;

#[derive(clap::Args)]
pub struct Args {
    /// Each is one student's work: a folder, a zip or one .rs file
    #[arg(value_name = "PATH", required_unless_present = "class", conflicts_with = "class")]
    paths: Vec<PathBuf>,

    /// A whole class: a bulk download, zipped or not, or a folder with an entry for each student
    #[arg(long, value_name = "PATH")]
    class: Option<PathBuf>,

    /// Only these exercises, such as 1-6,8
    #[arg(long, value_name = "EXERCISES", value_delimiter = ',')]
    only: Vec<String>,

    /// Points for each exercise, and partial credit for each finding
    #[arg(long, value_name = "FILE")]
    scheme: Option<PathBuf>,

    /// Write a gradebook, with a row for each submission
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Write each student's reports to a text file in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,

    /// The grade sheet that Canvas or Moodle exported
    #[arg(long, value_name = "FILE", requires = "filled")]
    sheet: Option<PathBuf>,

    /// Write that sheet here, with the totals filled in
    #[arg(long, value_name = "FILE", requires = "sheet")]
    filled: Option<PathBuf>,

    /// The sheet's column to fill in, if that is not clear
    #[arg(long, value_name = "NAME", requires = "sheet")]
    column: Option<String>,

    /// Write Gradescope's results.json, for a single submission
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

    /// How long the compiler may take over one exercise
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    build_limit: u64,
}

pub fn run(course: &Course, args: &Args) -> io::Result<()> {
    let exercises = course.select(&args.only)?;
    let mut class = match &args.class {
        Some(path) => Class::of_download(path, course)?,
        None => Class::of_paths(&args.paths)?,
    };
    if args.gradescope.is_some() && class.students.len() > 1 {
        return Err(refusal(
            "results.json holds one submission",
            "give --gradescope a single PATH",
        ));
    }
    let scheme = args
        .scheme
        .as_ref()
        .map(|path| Scheme::read(path, course))
        .transpose()?
        .unwrap_or_default();
    let sheet =
        args.sheet.as_ref().map(|path| Sheet::read(path, args.column.as_deref())).transpose()?;
    let most = scheme.most(&exercises);
    if let Some(maximum) =
        sheet.as_ref().and_then(|sheet| sheet.maximum).filter(|&maximum| maximum != most)
    {
        notice(format!(
            "the sheet's grades go up to {maximum}, and these marks up to {most}; see --scheme"
        ));
    }
    check_outputs(args)?;

    notice(format!("grading with the tests in {:?}", course.root.join("exercises")));
    let mut book =
        Gradebook::new(&exercises, &scheme, class.students.iter().map(|student| &student.owner));
    let graded = grade_each(course, args, &exercises, &scheme, &mut class, &mut book);

    // Whatever has stopped the run, the marks so far are good.
    let saved = if book.count() > 0 { save(args, &book, sheet.as_ref()) } else { Ok(()) };
    if let (Err(_), Err(error)) = (&graded, &saved) {
        notice(error.to_string());
    }
    let progress = format!(
        "{} of {} submissions were graded, and only those have marks",
        book.count(),
        class.students.len()
    );
    graded.map_err(|error| io::Error::other(format!("{error}\nnote: {progress}"))).and(saved)
}

/// Finds out now, and not after half an hour of grading, whether the results can be written.
fn check_outputs(args: &Args) -> io::Result<()> {
    let unwritable = |path: &Path, error: io::Error| {
        refusal(format!("can't write {path:?}: {}", error.kind()), "close it, or give another path")
    };
    let inputs = args.sheet.iter().chain(&args.scheme).chain(&args.class).chain(&args.paths);
    let mut used: Vec<PathBuf> = inputs.filter_map(|path| fs::canonicalize(path).ok()).collect();
    for path in args.csv.iter().chain(&args.filled).chain(&args.gradescope) {
        let is_new = fs::symlink_metadata(path).is_err();
        OpenOptions::new()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| unwritable(path, error))?;
        let whole = fs::canonicalize(path).unwrap_or(path.clone());
        if is_new {
            fs::remove_file(path)?;
        }
        if used.contains(&whole) {
            return Err(refusal(
                format!("{path:?} is given twice, and would be written over"),
                "give each file its own name",
            ));
        }
        used.push(whole);
    }
    match &args.feedback {
        Some(folder) => fs::create_dir_all(folder).map_err(|error| unwritable(folder, error)),
        None => Ok(()),
    }
}

fn grade_each(
    course: &Course,
    args: &Args,
    exercises: &[&Exercise],
    scheme: &Scheme,
    class: &mut Class,
    book: &mut Gradebook<'_>,
) -> io::Result<()> {
    let start = Instant::now();
    let style = ProgressStyle::with_template("grading [{wide_bar}] {pos} of {len}, {eta} to go");
    let bar = ProgressBar::new(class.students.len() as u64)
        .with_style(style.map_err(io::Error::other)?.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    let mut grader = Grader::new(course, exercises, Duration::from_secs(args.build_limit))?;
    bar.reset_eta();

    // The files matter more than the table, so a closed pipe does not end the run.
    let print = |text: String| bar.suspend(|| _ = writeln!(io::stdout(), "{text}"));
    print(book.table_heading());
    let mut file_names = HashSet::new();
    for student in class.students.clone() {
        signals::check()?;
        let outcomes = match class.files(&student) {
            Ok(files) => grader.grade(&answers::find(&files, course, exercises))?,
            Err(error) => {
                vec![
                    Outcome::failed(
                        Finding::Unreadable,
                        format!("The submission can't be used: {error}.")
                    );
                    exercises.len()
                ]
            }
        };
        bar.inc(1);
        print(book.add(&student.owner, &outcomes));

        let feedback = Feedback { exercises, outcomes: &outcomes, scheme };
        if let Some(folder) = &args.feedback {
            let name = feedback::file_name(&student.owner, &mut file_names);
            files::write(&folder.join(name), feedback.text(&student.owner))?;
        }
        if let Some(path) = &args.gradescope {
            files::write(path, feedback.gradescope(start.elapsed()))?;
        }
    }
    Ok(())
}

fn save(args: &Args, book: &Gradebook<'_>, sheet: Option<&Sheet>) -> io::Result<()> {
    let mut text = book.reasons();
    if book.count() > 1 {
        text += &book.summary();
    }
    if let Some(path) = &args.csv {
        files::write(path, book.csv()?)?;
    }
    if let (Some(sheet), Some(path)) = (sheet, &args.filled) {
        let (filled, notes) = sheet.fill(&book.totals());
        files::write(path, filled)?;
        text += &format!("\nThe sheet is filled in, in {path:?}\n");
        text.extend(notes.iter().map(|note| format!("  {note}\n")));
    }
    write!(io::stdout(), "{text}")
}
