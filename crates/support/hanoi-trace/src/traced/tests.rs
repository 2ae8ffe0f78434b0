use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};

use super::{Start, build};
use crate::compiler::Compiler;
use crate::source::{File, Source};

const PROGRAM: &str = "
pub fn length(text: String, kept: u8) -> usize {
    let bytes = text.into_bytes();
    bytes.len() + usize::from(kept)
}";

#[test]
fn labels_in_other_words_cost_only_the_variable_that_is_moved() {
    let source = Source::read_with(Path::new(""), "lib.rs", &|_| Ok(PROGRAM.into())).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let compiler = Compiler::new("2024", Instant::now() + Duration::from_secs(300));
    let probes = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/probe/mod.rs");
    let last_copy = RefCell::new(String::new());
    let compile = |files: &[File]| {
        last_copy.replace(files[0].text.clone());
        let mut file = files[0].clone();
        file.text += &format!("extern crate self as hanoi_trace; #[path = {probes:?}] mod probe;");
        let arguments = ["lib.rs", "--crate-type=lib", "--emit=metadata"];
        let mut errors = compiler.errors(folder.path(), &[file], &arguments)?;
        for place in errors.iter_mut().flat_map(|error| &mut error.places) {
            place.label = "ownership is handed over here".to_string();
        }
        Ok(errors)
    };
    build(&source, Start::Test, &compile).unwrap();
    let is_seen = |name: &str| last_copy.borrow().contains(&format!("Show(&{name})"));
    assert_eq!(["text", "kept", "bytes"].map(is_seen), [false, true, true]);
}
