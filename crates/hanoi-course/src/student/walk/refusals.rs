//! Says why a file can't be walked through, and what to try.

use std::io;

use hanoi_cli::text::{printable_lines, refusal};
use hanoi_scenes::RecordedRun;
use hanoi_trace::cargo::{Diagnostic, Mark};
use hanoi_trace::{Kind, Piece, ProgramSource, Source};

use crate::compile_error;

/// The codes of rustc's errors for a path or a crate that it can't find.
const NOT_FOUND: [&str; 3] = ["E0432", "E0433", "E0463"];

/// `file` is the one in `source` that the user calls `name`.
pub(super) fn no_main(name: &str, source: &Source, file: &str) -> io::Error {
    refusal(format!("{name} has no `fn main`"), what_to_run(source, file))
}

pub(super) fn no_call(run: &RecordedRun, file: &str) -> io::Error {
    let problem = format!("no function with steps is called. {}", run.last_words());
    refusal(problem, what_to_run(&run.source, file))
}

/// Tells of the `errors` that the compiler has found, or else of the walk's own `trouble`.
pub(super) fn cannot_walk(name: &str, trouble: io::Error, errors: &[Diagnostic]) -> io::Error {
    if errors.iter().any(|error| error.line.is_some()) {
        return does_not_compile(name, errors, false);
    }
    let tip = "check that rustc or cargo can build it. If so, copy the recursion into a small file";
    refusal(format!("can't walk through {name}: {trouble}"), tip)
}

/// A file that `is_alone` was compiled with no cargo package.
pub(super) fn does_not_compile(name: &str, errors: &[Diagnostic], is_alone: bool) -> io::Error {
    let report = match compile_error::explain(errors) {
        Ok(Some(report)) => report,
        // An error with no line is not the code's: the linker may be missing.
        Ok(None) => {
            let said = printable_lines(errors[0].rendered.trim_end());
            return cannot_walk(name, io::Error::other(said), &[]);
        }
        Err(error) => return error,
    };
    let is_about_a_path = |error: &Diagnostic| {
        let leads_out =
            |mark: &Mark| mark.text.contains("crate::") || mark.text.contains("super::");
        error.marks.iter().any(leads_out)
            || error.code.as_deref().is_some_and(|code| NOT_FOUND.contains(&code))
    };
    let (problem, tip) = if errors
        .iter()
        .all(|error| error.line.is_none() || ProgramSource::is_about_the_call(error))
    {
        (format!("the call in --call does not fit {name}"), "fix the call, and try again")
    } else if is_alone && errors.iter().any(is_about_a_path) {
        (
            format!(
                "no cargo package has a `mod` line for {name}, and on its own rustc refuses it"
            ),
            "if it needs an outside crate or other files, put it into a package that has them",
        )
    } else {
        (format!("{name} does not compile"), "fix that, and try again")
    };
    refusal(format!("{problem}:\n{}", report.trim_end()), tip)
}

/// Names a function in `file` that `--call` can call, and a test if there is one.
fn what_to_run(source: &Source, file: &str) -> String {
    let own = |kind: Kind| source.all(kind).filter(|piece| piece.file().name == file);
    let functions: Vec<Piece<'_>> = own(Kind::Function).filter(|&one| can_be_called(one)).collect();
    let calls = |caller: Piece<'_>, name: &str| {
        caller.all(Kind::Call).any(|call| call.callee().is_some() && call.name() == name)
    };
    let recurses =
        |function: Piece<'_>| function.all(Kind::Function).any(|one| calls(one, one.name()));
    // The best leads to a recursion, and is no other function's helper.
    let rank = |&&function: &&Piece<'_>| {
        let starts_recursion =
            functions.iter().any(|&other| recurses(other) && calls(function, other.name()));
        let is_helper =
            functions.iter().any(|&other| other != function && calls(other, function.name()));
        (!starts_recursion && !recurses(function), function.is_in(Kind::TraitImpl), is_helper)
    };
    let mut calls = Vec::new();
    if let Some(function) = functions.iter().min_by_key(rank) {
        let arguments = if function.parameters().next().is_some() { "..." } else { "" };
        calls.push(format!("--call \"{}({arguments})\"", function.path()));
    }
    calls.extend(own(Kind::Test).take(1).map(|test| format!("--call {}", test.path())));
    if calls.is_empty() {
        return "name a file that has a function. One that is `const` or `async` has no steps"
            .into();
    }
    format!("say what to run, as in {}", calls.join(" or "))
}

/// Returns whether code at the top of its file can name this function.
fn can_be_called(function: Piece<'_>) -> bool {
    let is_public = function.line_before().contains("pub") || function.is_in(Kind::TraitImpl);
    let is_inner = function.ancestors().any(|around| around.is(Kind::Block));
    !is_inner && function.name() != "main" && (is_public || function.around(Kind::Module).is_none())
}
