//! `hanoi-course grade`: this course's tests, on each student's `src/` files.

mod answers;
mod candidate;
mod class;
mod feedback;
mod gradebook;
mod grader;
mod jobs;
mod layout;
mod listing;
mod marks;
mod roster;
mod scheme;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod upload;

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use hanoi_cli::command::notice;
use hanoi_cli::file::Output;
use hanoi_cli::signals;
use hanoi_cli::text::{counted, printable, refusal};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::course::Course;
use crate::files;
use crate::trial::confinement::Confinement;
use class::Class;
use gradebook::Gradebook;
use grader::Grader;
use layout::Layout;
use marks::{Marked, Marker};
use roster::Roster;
use scheme::Scheme;
use sheet::{Sheet, listed};

#[derive(clap::Args)]
pub struct Args {
    /// Each is one student's work: a folder, a zip or one .rs file
    #[arg(value_name = "PATH", required_unless_present = "class", conflicts_with = "class")]
    paths: Vec<PathBuf>,

    /// A whole class: a bulk download, zipped or not, or a folder with an entry for each student
    #[arg(long, value_name = "PATH")]
    class: Option<PathBuf>,

    /// How the submissions are named [default: decided from all their names, and printed]
    #[arg(long, value_enum)]
    layout: Option<Layout>,

    /// Only these exercises, such as 1-6,8 [default: all but the practice]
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

    /// The marks are only a part of the sheet's total, so its maximum may be higher
    #[arg(long, requires = "sheet")]
    part: bool,

    /// Canvas's files have the names of groups, so their ids count without their names
    #[arg(long, requires = "sheet")]
    groups: bool,

    /// Write Gradescope's results.json, for a single submission
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

    /// How long the compiler may take over one exercise
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    build_limit: u64,

    /// How many students to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Run students' code with all your rights, on a system that can't keep it from your files
    #[arg(long)]
    unconfined: bool,

    /// Keep the tests' libraries here, and take them as they are if they are here. Gradescope's
    /// scripts use this to build at set-up
    #[arg(long, value_name = "DIR", requires = "unconfined", hide = true)]
    libraries: Option<PathBuf>,
}

pub fn run(course: &Course, args: &Args) -> io::Result<()> {
    let exercises = &course.graded(&args.only)?;
    let scheme = args.scheme.as_ref().map(|path| Scheme::read(path, course)).transpose()?;
    let scheme = &scheme.unwrap_or_default();
    let sheet =
        args.sheet.as_ref().map(|path| Sheet::read(path, args.column.as_deref())).transpose()?;
    let class = &read_class(course, args, sheet.as_ref())?;
    if scheme.late.is_some() && class.layout != Layout::Canvas {
        notice("only Canvas's names say which work is late, so `late` changes no mark here");
    }

    let inputs = args.sheet.iter().chain(&args.scheme).chain(&args.class).chain(&args.paths);
    let inputs: Vec<&Path> = inputs.map(PathBuf::as_path).collect();
    // In the class's folder, only the submissions are inputs. The marks may lie beside them.
    let files = inputs.iter().copied().filter(|input| input.is_file());
    let sources: Vec<&Path> = files.chain(class.paths()).collect();
    let mut targets = HashSet::new();
    let mut output = |path: &Path| {
        let output = Output::new(path, &sources)?;
        if output.target().is_ok_and(|target| !targets.insert(target)) {
            let problem = format!("{} is given twice, and would be written over", path.display());
            return Err(refusal(problem, "give each file its own name"));
        }
        Ok(output)
    };
    let csv = args.csv.as_deref().map(&mut output).transpose()?;
    let filled = args.filled.as_deref().map(&mut output).transpose()?;
    let results = args.gradescope.as_deref().map(&mut output).transpose()?;
    if let Some(sheet) = &sheet {
        sheet.check_maximum(scheme.most(exercises), args.part)?;
    }
    if !args.unconfined {
        Confinement::check_system()?;
    }
    let mut feedback = Vec::new();
    if let Some(folder) = &args.feedback {
        fs::create_dir_all(folder).map_err(files::about(folder))?;
        let mut names = HashSet::new();
        for student in &class.students {
            feedback.push(output(&folder.join(feedback::file_name(&student.owner, &mut names)))?);
        }
    }

    notice(format!("grading with the tests in {}", course.root.join("exercises").display()));
    // From here on, Ctrl-C has to wait until the temporary folders are gone.
    signals::check()?;
    let temporary = tempfile::tempdir()?;
    let shared = path::absolute(args.libraries.as_deref().unwrap_or(temporary.path()))?;
    let build_limit = Duration::from_secs(args.build_limit);
    let grader = Grader::new(course, exercises, &shared, !args.unconfined, build_limit)?;
    for path in inputs.into_iter().chain([course.root.as_path(), temporary.path()]) {
        grader.check_hidden(path)?;
    }
    let marker = Marker { course, exercises, scheme, class, grader };
    let jobs = args.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let mut book = Gradebook::new(exercises, scheme, &class.students);
    let graded = grade_each(&marker, jobs, &mut book, &feedback, results.as_ref());

    // Whatever has stopped the run, the marks so far are good.
    let saved = save(&book, class, csv.as_ref(), sheet.as_ref().zip(filled.as_ref()));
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

fn read_class(course: &Course, args: &Args, sheet: Option<&Sheet>) -> io::Result<Class> {
    let roster = sheet.map(|sheet| Roster::new(sheet, args.groups)).unwrap_or_default();
    let class = match &args.class {
        Some(path) => Class::of_download(path, args.layout, &roster, course)?,
        None => Class::of_paths(&args.paths, args.layout, &roster)?,
    };
    let layout = class.layout;
    if args.class.is_some() || layout != Layout::Folders {
        let count = counted(class.students.len() as u64, "submission");
        notice(format!("read as --layout {layout}: {count}"));
    }
    if let Some(platform) = sheet
        .map(Sheet::platform)
        .filter(|&platform| ![platform, Layout::Folders].contains(&layout))
    {
        let problem =
            format!("the sheet is from {platform:?}, and the submissions are from {layout:?}");
        return Err(refusal(problem, "give this assignment's own sheet"));
    }
    if args.gradescope.is_some() && class.students.len() > 1 {
        return Err(refusal(
            "results.json holds one submission",
            "give --gradescope a single PATH",
        ));
    }
    Ok(class)
}

fn grade_each<'a>(
    marker: &Marker<'a>,
    jobs: usize,
    book: &mut Gradebook<'a>,
    feedback_files: &[Output],
    results: Option<&Output>,
) -> io::Result<()> {
    let start = Instant::now();
    let style = ProgressStyle::with_template("grading [{wide_bar}] {pos} of {len}, {eta} to go");
    let bar = ProgressBar::new(marker.class.students.len() as u64)
        .with_style(style.map_err(io::Error::other)?.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    // The files matter more than the table, so a closed pipe does not end the run.
    let print = |text: String| bar.suspend(|| _ = writeln!(io::stdout(), "{text}"));
    print(book.table_heading());
    bar.tick();

    let write_results = |marked: &Marked<'_>| {
        let Some(results) = results else { return Ok(()) };
        let text = feedback::gradescope(marked, marker.exercises, marker.scheme, start.elapsed());
        bar.suspend(|| results.save(text.as_bytes()))
    };
    // If this fails, so does the last writing, which reports it.
    let progress = |marked: &Marked<'_>| _ = write_results(marked);
    jobs::mark_all(marker, jobs, &progress, &mut |index, marked| {
        bar.inc(1);
        print(book.add(&marked));
        if let Some(file) = feedback_files.get(index) {
            let text = feedback::text(&marked, marker.exercises, marker.scheme);
            bar.suspend(|| file.save(text.as_bytes()))?;
        }
        write_results(&marked)
    })
}

fn save(
    book: &Gradebook<'_>,
    class: &Class,
    csv: Option<&Output>,
    sheet: Option<(&Sheet, &Output)>,
) -> io::Result<()> {
    if book.count() == 0 {
        return Ok(());
    }
    let mut text = book.reasons();
    if book.count() > 1 {
        text += &book.summary();
    }
    if let Some(output) = csv {
        output.save(&book.csv()?)?;
        text += &format!("\nThe marks are in {}\n", output.path().display());
    }
    if let Some((sheet, output)) = sheet {
        let (filled, notes) = sheet.fill(&book.totals());
        output.save(&filled)?;
        let absent = class
            .students
            .iter()
            .filter(|student| student.rows.is_empty() && student.doubt.is_none());
        let absent: Vec<String> = absent
            .map(|student| printable(format!("{} {}", student.owner.name, student.owner.id).trim()))
            .collect();
        text += &format!("\nThe sheet is filled in, in {}\n{notes}", output.path().display());
        text += &listed("Submissions that are not in the sheet", &absent);
    }
    write!(io::stdout(), "{text}{}", book.open_questions())
}
