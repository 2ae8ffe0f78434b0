//! Turns an author's file into the files of an exercise, and checks each of them on the way.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use hanoi_check::tutor::exchange::{Refusal, Reply, Request, Strictness, Summary, Table};
use hanoi_cli::text::{printable, printable_lines, refusal};
use hanoi_trace::cargo::Diagnostic;

use super::drafts::{Draft, Drafts};
use super::name::Name;
use super::program::Program;
use super::readme::Readme;
use super::signature::Signature;
use super::{library, test};
use crate::course::Course;
use crate::files;

/// The check for a recursion cuts a call off when two are waiting, so it needs a third. A right
/// answer may need one call fewer than the solution does.
const MIN_NESTED: usize = 4;

pub struct Made {
    pub readme: Readme,
    pub stub: String,
    pub solution: String,
    pub test: String,
    /// Each function that is asked for, by its path.
    pub summaries: Vec<(String, Summary)>,
    pub strictness: Result<Strictness, String>,
}

struct Maker<'a> {
    /// The author's file, as they have named it.
    file: String,
    drafts: Drafts<'a>,
}

pub fn make(course: &Course, file: &Path, text: &str, name: &Name) -> io::Result<Made> {
    let file = printable(&file.to_string_lossy());
    let mut maker = Maker { file, drafts: Drafts::new(course, name)? };
    let as_it_is = maker.drafts.draft("file", text, "")?;
    let [errors, _] = maker.drafts.build(&as_it_is, "--lib")?;
    maker.check_compiled(&errors, "the file", "fix that. It is compiled alone, as Rust 2024")?;

    let program = Program::read(text).map_err(|problem| maker.refused(problem))?;
    let readme = Readme::new(&program, name).map_err(|problem| maker.refused(problem))?;
    let functions = program.asked().into_iter().map(|part| Signature::new(&program, part));
    let functions: Result<Vec<Signature<'_>>, Refusal> = functions.collect();
    let functions = functions.map_err(|problem| maker.refused(problem))?;

    let title = format!("{}: {}", name.number, readme.title.trim_end_matches(['.', '?', '!']));
    let stub = maker.stub(&program, &format!("Exercise {title}. The task is in `README.md`."))?;
    let table = maker.record(&program, &functions)?;
    let test = test::test(&program, &functions, &table, &name.library(), readme.call_limit);
    let test = test.map_err(|problem| maker.refused(problem))?;
    let strictness = maker.try_test(&program, &test)?;
    let paths = functions.iter().map(|function| function.part.path());
    Ok(Made {
        solution: library::solution(&program, &format!("Solution {title}.")),
        summaries: paths.zip(table.summaries).collect(),
        readme,
        stub,
        test,
        strictness,
    })
}

impl Maker<'_> {
    fn refused(&self, Refusal { line, problem, tip }: Refusal) -> io::Error {
        refusal(format!("{}:{line}: {}", self.file, printable(&problem)), tip)
    }

    fn check_compiled(&self, errors: &[Diagnostic], what: &str, tip: &str) -> io::Result<()> {
        let Some(error) = errors.first() else { return Ok(()) };
        let error = printable_lines(self.with_authors_path(&error.rendered).trim_end());
        Err(refusal(format!("{what} does not compile:\n{error}"), tip))
    }

    /// In these drafts, each line of the author's file has kept its number.
    fn with_authors_path(&self, report: &str) -> String {
        let paths = ["00-file/src/lib.rs", "00-solution/src/lib.rs", "00-recording/tests/draft.rs"];
        let paths = paths.into_iter().flat_map(|path| [path.to_string(), path.replace('/', "\\")]);
        paths.fold(report.to_string(), |report, path| report.replace(&path, &self.file))
    }

    /// Returns a stub that compiles without a warning.
    fn stub(&self, program: &Program, heading: &str) -> io::Result<String> {
        let draft =
            self.drafts.draft("stub", &library::stub(program, heading, &BTreeSet::new()), "")?;
        let [errors, warnings] = self.drafts.build(&draft, "--lib")?;
        let (line, tip) = match program.marks.first() {
            Some(mark) => (mark.line, "mark whole statements, whose variables no later line needs"),
            None => (
                1,
                "a stub has only the types, the constants and each `pub fn`. To give more, \
                         mark what to cut with `// task: WORDS` and `// end`",
            ),
        };
        self.check_compiled(&errors, &format!("{}:{line}: the stub", self.file), tip)?;
        let lints = warnings.into_iter().filter_map(|warning| warning.code).collect();
        Ok(library::stub(program, heading, &lints))
    }

    fn record(&mut self, program: &Program, functions: &[Signature<'_>]) -> io::Result<Table> {
        let recording =
            test::recording(program, functions).map_err(|problem| self.refused(problem))?;
        let draft =
            self.drafts.draft("recording", "", "[[test]]\nname = 'draft'\nharness = false")?;
        let tip = "use only types that a test can store: see docs/adding-an-exercise.md";
        self.add_test(&draft, &recording, functions[0].part.line, tip)?;
        let table = match self.drafts.ask(&draft, Request::Verdict)? {
            Reply::Table(table) => table,
            Reply::Refused(problem) => return Err(self.refused(problem)),
            other => return Err(io::Error::other(format!("can't run its `main`: {other:?}"))),
        };
        for (Signature { part, .. }, summary) in functions.iter().zip(&table.summaries) {
            let (problem, tip) = match summary {
                Summary { cases: 0, .. } => (
                    "`main` never calls",
                    "call it there, or take its `pub` away if it is only a helper",
                ),
                Summary { nested: 2..MIN_NESTED, .. } => (
                    "no input is large enough to tell a loop from the recursion of",
                    "add inputs for which five of its calls wait at once",
                ),
                _ => continue,
            };
            let problem = format!("{problem} `{}`", part.path());
            return Err(self.refused(Refusal::new(part.line, problem, tip)));
        }
        Ok(table)
    }

    /// An error is put down to this `line` of the author's file.
    fn add_test(&self, draft: &Draft, test: &str, line: usize, tip: &str) -> io::Result<()> {
        files::write(&draft.folder.join("tests/draft.rs"), test)?;
        let [errors, _] = self.drafts.build(draft, "--tests")?;
        self.check_compiled(&errors, &format!("{}:{line}: the test", self.file), tip)
    }

    /// Checks that the solution passes. Returns how strict the test is, or why that is not known.
    fn try_test(
        &mut self,
        program: &Program,
        test: &str,
    ) -> io::Result<Result<Strictness, String>> {
        let draft = self.drafts.draft("solution", &library::solution_in_place(program), "")?;
        let tip = "students get each `compare_` function, so declare what it calls inside it";
        let comparison = program.asked().into_iter().find_map(|part| program.comparison(part));
        self.add_test(&draft, test, comparison.map_or(1, |part| part.line), tip)?;
        match self.drafts.ask(&draft, Request::Verdict)? {
            Reply::Passed(_) => {}
            Reply::Failed(_, report)
            | Reply::OutOfTime(_, report)
            | Reply::Unchecked(report)
            | Reply::Trouble(report) => {
                let problem = format!(
                    "the solution in {} does not pass its own test:\n{}",
                    self.file,
                    self.with_authors_path(
                        report.split("help:").next().unwrap_or_default().trim_end()
                    )
                );
                let tip = "let each result depend on the arguments alone, add inputs whose results \
                           need a deep recursion, and keep within any `Call limit:`";
                return Err(refusal(problem, tip));
            }
            other => return Err(io::Error::other(format!("can't run its test: {other:?}"))),
        }
        Ok(match self.drafts.ask(&draft, Request::Strictness)? {
            Reply::Strictness(strictness) => Ok(strictness),
            Reply::Trouble(reason) => Err(reason),
            other => Err(format!("{other:?}")),
        })
    }
}
