//! A program that has no test of the course's: its files, and what is to be run of them.

mod reach;
mod standalone;

use std::io;
use std::path::PathBuf;

pub use standalone::{Built, PROBE_FILES, Standalone, stack_argument};

use crate::cargo::Diagnostic;
use crate::source::{File, Kind, Piece, Source};
use crate::traced::{self, CALL_FILE, Start};

/// To be called, a test must lose the first of these. The second changes nothing, and is as long.
const TEST_MARK: &str = "#[test]";
const HARMLESS_MARK: &str = "#[cold]";

/// The code of a program, and what a trace of it starts with.
pub struct ProgramSource {
    /// The files that get probes. The first is the program's root.
    source: Source,
    /// Those that are compiled as they are.
    others: Vec<File>,
    /// The file that the user has named, as it was read.
    named: File,
    call: Option<String>,
    start: Start,
}

impl ProgramSource {
    /// The first of the `files` is the program's root, and they may include those of its `library`.
    /// `call` is an expression or a test's name, as if it stood in the file that is `named`.
    /// With none, that file's `main` runs, or else the root's.
    ///
    /// # Errors
    ///
    /// One of the kind `InvalidData`, if a file that needs probes is not Rust.
    ///
    /// # Panics
    ///
    /// If no file has that name.
    pub fn new(
        mut files: Vec<File>,
        named: &str,
        library: Option<&str>,
        call: Option<&str>,
    ) -> io::Result<ProgramSource> {
        let index = files.iter().position(|file| file.name == named).expect("it is among them");
        let index = call.and_then(|call| file_of_tests(&files, index, call)).unwrap_or(index);
        let named = files[index].clone();
        let alone = Source::of(vec![named.clone()])?;
        let own_main = Some("main()").filter(|_| index > 0 && alone.main().is_some());
        let mut call = call.or(own_main).map(String::from);
        let test = call.as_deref().and_then(|call| test_named(&alone, call));
        if let Some(test) = test {
            let (before, after) = named.text.split_at(test.bytes().start);
            if let Some((start, end)) = before.rsplit_once(TEST_MARK) {
                files[index].text = [start, HARMLESS_MARK, end, after].concat();
            }
            call = Some(format!("{}()", test.name()));
        }

        let first = if call.is_some() { vec![index] } else { vec![index, 0] };
        let reached = reach::reached(&files, &first, call.as_deref().unwrap_or(""));
        let own_names =
            files.iter().map(File::module_name).chain(library).map(String::from).collect();
        let mut traced = Vec::new();
        let mut others = Vec::new();
        for (index, file) in files.into_iter().enumerate() {
            if index == 0 || reached.contains(&index) { &mut traced } else { &mut others }
                .push(file);
        }
        let mut source = Source::of(traced)?;
        source.own_names = own_names;

        // A test is private to its module, so its call stands right after it.
        let is_test = |piece: &Piece<'_>| test.is_none_or(|test| test.bytes() == piece.bytes());
        let place = source.pieces().filter(|piece| piece.file().name == named.name).find(is_test);
        let start = match place.filter(|_| call.is_some()) {
            Some(place) => Start::Expression(place.id()),
            None => Start::Main,
        };
        Ok(ProgramSource { source, others, named, call, start })
    }

    /// Returns the files that get probes.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Returns them as the user has written them.
    pub fn into_source(mut self) -> Source {
        self.source.replace_file(self.named);
        self.source
    }

    /// Returns the name of the file that the user has named.
    pub fn named(&self) -> &str {
        &self.named.name
    }

    /// Returns the expression that is run, or `None` for the root's `main`.
    pub fn call(&self) -> Option<&str> {
        self.call.as_deref()
    }

    /// Returns whether a test is run, which needs `--cfg test`.
    pub fn runs_test(&self) -> bool {
        matches!(self.start, Start::Expression(id) if !self.source.piece(id).is(Kind::File))
    }

    /// Leaves out the steps of each function of this `name`, such as `new` or `Tree::new`, and those of
    /// all that it calls. Returns whether there is any.
    pub fn skip(&mut self, name: &str) -> bool {
        let is_named = |piece: &Piece<'_>| piece.is_function() && ends_in(&piece.path(), name);
        let named: Vec<Piece<'_>> = self.source.pieces().filter(is_named).collect();
        let is_found = !named.is_empty();
        let with_steps = named.into_iter().filter(|function| function.is(Kind::Function));
        for id in Vec::from_iter(with_steps.map(Piece::id)) {
            self.source.skip(id);
        }
        is_found
    }

    /// Adds files that the code takes in as they are, as with `include_str!`.
    pub fn include(&mut self, files: Vec<File>) {
        self.others.extend(files);
    }

    /// Returns the folders to put around a copy, so that no `..` in a file's name leads out of it.
    pub fn padding(&self) -> PathBuf {
        let files = self.others.iter().chain(self.source.files());
        "in/".repeat(files.map(|file| file.name.matches("..").count()).max().unwrap_or(0)).into()
    }

    /// Returns all files with no probes, as a program that has the call in it.
    pub fn plain(&self) -> Vec<File> {
        let mut files = self.source.files().to_vec();
        let has_call = self.call.is_some() && !self.runs_test();
        if let Some(file) = files.iter_mut().find(|file| has_call && file.name == self.named.name) {
            file.text += &format!("\nfn traced_call() {{ let _ = include!({CALL_FILE:?}); }}");
        }
        // A program needs std, even if its root has `#![no_std]`.
        files[0].text += "\nextern crate std as _;";
        if self.source.main().is_none() {
            files[0].text += "\nfn main() {}";
        }
        self.with_others(&files)
    }

    /// Has `compile` try copies with probes, until it returns no errors.
    ///
    /// # Errors
    ///
    /// Those of `compile`, or if no copy compiles.
    pub fn trace_with(
        &self,
        compile: &dyn Fn(&[File]) -> io::Result<Vec<Diagnostic>>,
    ) -> io::Result<()> {
        traced::build(&self.source, self.start, &|files| compile(&self.with_others(files)))
    }

    /// Returns whether an `error` lies in the call, and not in one of the user's files.
    pub fn is_about_the_call(error: &Diagnostic) -> bool {
        error.marks.first().is_some_and(|mark| mark.file.ends_with(CALL_FILE))
    }

    /// The `files` come last, so that they take the place of one that is also included.
    fn with_others(&self, files: &[File]) -> Vec<File> {
        let name = format!("{}{CALL_FILE}", self.named.folder());
        let call = self.call.as_ref().map(|call| File { name, text: format!("{{ {call} }}") });
        self.others.iter().cloned().chain(call).chain(files.iter().cloned()).collect()
    }
}

/// Returns the index of the file that has the test `module::name`, if that is the file with the
/// index `named` or one of its modules.
fn file_of_tests(files: &[File], named: usize, call: &str) -> Option<usize> {
    let (module, _) = call.rsplit_once("::")?;
    let has_test = |file: &File| {
        Source::of(vec![file.clone()]).is_ok_and(|source| test_named(&source, call).is_some())
    };
    // A file's modules come right after it.
    (named..files.len()).find(|&index| {
        (index == named || ends_in(module, files[index].module_name())) && has_test(&files[index])
    })
}

/// Returns the test that `call` names, with or without its modules and its parentheses.
fn test_named<'a>(source: &'a Source, call: &str) -> Option<Piece<'a>> {
    let name = call.trim().trim_end_matches("()");
    // A test often has the name of the function that it tests.
    if call.ends_with(')') && source.functions(name).any(|function| function.path() == name) {
        return None;
    }
    source.all(Kind::Test).find(|test| ends_in(&test.path(), name) || ends_in(name, &test.path()))
}

/// Returns whether the last words of `path` are those of `end`.
fn ends_in(path: &str, end: &str) -> bool {
    format!("::{path}").ends_with(&format!("::{end}"))
}
