//! Whole programs of many shapes, traced with rustc alone.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use hanoi_trace::{Built, ProgramSource, Replay, Source, Standalone, Trace};
use pretty_assertions::assert_eq;

/// Returns what `program` prints on its two outputs, when it is given a number to read.
fn run(program: &Path) -> (String, String) {
    let input = program.with_extension("input");
    fs::write(&input, "6\n").unwrap();
    let output = Command::new(program).stdin(fs::File::open(input).unwrap()).output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub fn trace(source: &Source) -> Trace {
    let folder = tempfile::tempdir().unwrap();
    let standalone = Standalone::new(folder.path(), &[], Duration::from_secs(300));
    let files = source.files();
    let program = ProgramSource::new(files.to_vec(), &files[0].name, None, None).unwrap();
    match standalone.build(&program, Some(Path::new(env!("CARGO_TARGET_TMPDIR")))).unwrap() {
        Built::Program(program) => {
            let (stdout, stderr) = run(&program);
            Trace::read(&stdout, &stderr)
        }
        Built::Errors(errors) => panic!("{}", errors[0].rendered),
    }
}

fn plain_output(file: &Path) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("plain").with_extension(std::env::consts::EXE_EXTENSION);
    let edition = if file.ends_with("older_edition.rs") { "2021" } else { "2024" };
    let mut rustc = Command::new("rustc");
    rustc.arg(file).args(["--cap-lints=allow", "--edition", edition, "-o"]).arg(&program);
    assert!(rustc.status().unwrap().success());
    run(&program).0
}

#[test]
#[ignore = "slow: compiles each program, plain and traced"]
fn each_program_prints_the_same_and_most_variables_have_a_value() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/programs");
    let mut programs = 0;
    let mut all = 0;
    let mut shown = 0;
    for file in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let source = Source::read_with(&folder, name, &|path| fs::read_to_string(path)).unwrap();
        let trace = trace(&source);
        assert_eq!(trace.printed(), plain_output(&file), "{name}");

        // Each variable that is in scope at some step, and those that have a value at one.
        let mut met = HashSet::new();
        let mut with_value = HashSet::new();
        let mut replay = Replay::new(&trace, &source);
        for stack in trace.events.iter().filter_map(|event| replay.follow(event)) {
            for variable in stack.running() {
                met.insert(variable.binding);
                with_value.extend(variable.value.map(|_| variable.binding));
            }
        }
        let without: Vec<&str> =
            met.difference(&with_value).map(|binding| binding.name()).collect();
        println!("{name}: {} variables, no value for {without:?}", met.len());
        programs += 1;
        all += met.len();
        shown += with_value.len();
    }
    println!("{programs} programs, {shown} of {all} variables with a value");
    assert!(programs >= 60 && shown * 100 >= all * 90);
}
