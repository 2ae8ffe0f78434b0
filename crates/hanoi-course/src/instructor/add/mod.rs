//! `hanoi-course add`: makes an exercise of one file, which holds its task, solution and inputs.
//!
//! `program` divides the file into parts, from which `readme`, `library` and `test` write the
//! exercise. `making` builds and runs each draft, and only then does `install` change the course.

mod calls;
mod contents;
mod drafts;
mod imports;
mod install;
mod library;
mod making;
mod marks;
mod name;
mod part;
mod program;
mod readme;
mod signature;
mod test;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::Path;

use hanoi_check::tutor::exchange::{Strictness, Summary};
use hanoi_cli::text::{counted, printable, quoted, refusal, shortened};

use crate::course::Course;
use crate::files;
use name::Name;

/// An exercise is a page or two of code.
const MAX_FILE: u64 = 100_000;

pub fn run(course: &Course, file: &Path) -> io::Result<()> {
    let about = file.metadata().map_err(files::about(file))?;
    if !about.is_file() || about.len() > MAX_FILE {
        let problem = format!("{} is not a file of at most {MAX_FILE} bytes", quoted(file));
        return Err(refusal(problem, "give one file of Rust: see docs/adding-an-exercise.md"));
    }
    let text = files::read_text(file)?;
    let name = Name::of(file, course)?;
    let is_new = install::written_before(&course.root, &name)?.is_none();
    let made = making::make(course, file, &text, &name)?;
    let kept = install::install(&course.root, &name, &made)?;

    let verb = if is_new { "Added" } else { "Renewed" };
    let mut said =
        format!("{verb} exercises/{name}, with its solution and its page in the book.\n");
    said.extend(made.summaries.iter().map(|(path, summary)| cases(path, summary)));
    if kept.answer {
        said += "Its src/lib.rs holds an answer, and is as it was.\n";
    }
    if let Some(backup) = kept.backup {
        said += &format!("The files that were edited by hand are kept in {}.\n", backup.display());
    }
    said += &match &made.strictness {
        Ok(strictness) => edits(&printable(&file.to_string_lossy()), strictness),
        Err(reason) => format!("\nSmall edits of the solution could not be tried: {reason}\n"),
    };
    if made.readme.call_limit.is_some() {
        said += "Only the results of the edits were checked, and not their calls.\n";
    }
    let number = &name.number;
    writeln!(
        io::stdout(),
        "{said}\nTo try it:       hanoi-course watch {number}\n\
         To hand it out:  hanoi-course handout ../homework-{number} --only {number}"
    )
}

fn cases(path: &str, &Summary { cases, nested }: &Summary) -> String {
    let recursion = if nested > 1 { "must be a recursion" } else { "needs no recursion" };
    format!("  `{path}` has {}, and {recursion}.\n", counted(cases as u64, "case"))
}

/// Names each line at which an edit passes, with the most telling of its edits.
fn edits(file: &str, Strictness { edits, tried, passing }: &Strictness) -> String {
    let failing = tried - passing.len();
    let mut said = format!("\nThe test fails {failing} of {tried} small edits of the solution.");
    if tried < edits {
        said += &format!(" Another {} took too long to try.", edits - tried);
    }
    if passing.is_empty() {
        return said + "\n";
    }
    said += " These lines can be changed, and still pass:\n";
    for same_line in passing.chunk_by(|(one, _), (other, _)| one == other) {
        let (line, text) = &same_line[0];
        said += &format!("  {file}:{line}: {}\n", shortened(text, 100));
    }
    said + "Some edits are just as right. For each that is wrong, give `main` an input that\n\
            shows it, and add the file again.\n"
}
