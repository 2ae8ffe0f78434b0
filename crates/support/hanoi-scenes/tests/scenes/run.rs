//! Traces a program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use hanoi_scenes::{RecordedRun, TracedPlace, Walkthrough};
use hanoi_trace::{Built, File, ProgramSource, Standalone, Trace};
use hanoi_walk::{Place, Scene};

pub fn programs() -> PathBuf {
    hanoi_testing::course::root().join("crates/support/hanoi-trace/tests/data/programs")
}

/// Returns the run of one of the [`programs`].
pub fn run_of(name: &str) -> RecordedRun {
    run(&fs::read_to_string(programs().join(name)).unwrap())
}

pub fn run(code: &str) -> RecordedRun {
    let folder = tempfile::tempdir().unwrap();
    let file = File { name: "my.rs".into(), text: code.into() };
    let source = ProgramSource::new(vec![file], "my.rs", None, None).unwrap();
    let standalone = Standalone::new(folder.path(), &[], Duration::from_secs(300));
    let program =
        match standalone.build(&source, Some(Path::new(env!("CARGO_TARGET_TMPDIR")))).unwrap() {
            Built::Program(program) => program,
            Built::Errors(errors) => panic!("{}", errors[0].rendered),
        };
    let input = folder.path().join("input");
    fs::write(&input, "6\n").unwrap();
    let output = Command::new(program).stdin(fs::File::open(input).unwrap()).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let trace = Trace::read(&stdout, &stderr);
    RecordedRun {
        name: "my.rs".into(),
        call: "main()".into(),
        source: source.into_source(),
        trace,
        ending: String::new(),
        bug: None,
    }
}

pub fn scenes(walk: &Walkthrough<'_>) -> Vec<Scene> {
    (0..walk.steps().len()).map(|index| TracedPlace::new(walk, index).scene()).collect()
}
