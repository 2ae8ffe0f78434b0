//! Explains the compiler's first error, with an entry from a page of the book.

mod entry;
mod quote;
#[cfg(test)]
mod tests;

use std::{env, io};

use hanoi_cli::text::{quoted, refusal};
use hanoi_trace::cargo::Diagnostic;
use owo_colors::OwoColorize;

use crate::course::Course;
use crate::files;
use entry::Entry;

const PAGE: &str = "docs/compiler-errors.md";

/// Returns the first of the `errors` that is about a line of code, ready to print. The first often
/// causes the others. Warnings are explained in the same way.
pub fn explain(errors: &[Diagnostic]) -> io::Result<Option<String>> {
    let Some(error) = errors.iter().find(|error| error.line.is_some()) else {
        return Ok(None);
    };
    Ok(Some(report(error, &entries()?)))
}

fn report(error: &Diagnostic, entries: &[Entry]) -> String {
    let Some(entry) = entry::find(entries, error) else {
        return quote::error(error).join("\n");
    };
    let mut lines = quote::error(&entry.trimmed(error));
    lines.push(String::new());
    lines.extend(entry.lines());
    lines.push(format!("{} {PAGE}#{}", "from:".bold(), entry.anchor()));
    lines.join("\n")
}

/// Reads the page of the course that the user is in, or else that this program was built in.
/// `walk` needs neither, and then there are no entries.
fn entries() -> io::Result<Vec<Entry>> {
    let starts = [env::current_dir()?, env::current_exe()?];
    let folders = starts.iter().flat_map(|start| start.ancestors());
    let mut pages = folders.filter(|folder| Course::is_at(folder)).map(|root| root.join(PAGE));
    let Some(page) = pages.find(|page| page.is_file()) else {
        return Ok(Vec::new());
    };
    entry::parse(&files::read_text(&page)?).map_err(|error| {
        refusal(
            format!("{} has a faulty pattern: {error}", quoted(page)),
            "mend it, or restore that page",
        )
    })
}
