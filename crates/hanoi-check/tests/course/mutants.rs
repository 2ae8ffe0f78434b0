//! Each small change to a model solution fails its test, unless it is known to change nothing.
//!
//! The changes are made here, and not by the tutor's search, so that the two share no blind spot.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

use hanoi_testing::course::{exercises, read, solution, stub, write};
use hanoi_testing::side_by_side;
use hanoi_trace::{Kind, Piece, Source};
use pretty_assertions::assert_eq;

use crate::student::cargo;

/// Each word becomes each other one of its row.
const RIVALS: [&[&str]; 10] = [
    &["<", "<="],
    &[">", ">="],
    &["==", "!="],
    &["==", "<="],
    &["+", "-"],
    &["*", "/"],
    &["+=", "="],
    &["&&", "||"],
    &["..", "..="],
    &["true", "false"],
];

/// The tutor can't follow a `#[path]`, so it judges the results and spends little time on the line.
const ANSWER: &str = "#[path = \"mutant.rs\"]\nmod answer;\npub use answer::*;\n";

struct Mutant {
    exercise: String,
    /// The exercise's number and the line as it is changed.
    name: String,
    source: String,
}

fn others(piece: Piece<'_>) -> Vec<String> {
    let text = piece.text();
    match piece.kind() {
        Kind::Number => {
            let digits: String = text.chars().take_while(char::is_ascii_digit).collect();
            let number: u64 = digits.parse().unwrap();
            let near = number.checked_sub(1).into_iter().chain([number + 1]);
            near.map(|other| text.replacen(&digits, &other.to_string(), 1)).collect()
        }
        Kind::Name => {
            let Some(own) = piece.binding() else { return Vec::new() };
            let is_alike =
                |other: &Piece<'_>| *other != own && other.written_type() == own.written_type();
            let alike = piece.visible().into_iter().filter(is_alike);
            alike.take(2).map(|other| other.name().to_string()).collect()
        }
        Kind::Statement if text.ends_with(';') => {
            vec![format!("/* {} */", text.lines().next().unwrap())]
        }
        Kind::Call if text.ends_with(".rev()") => vec![text.replace(".rev()", "")],
        _ => {
            let rivals = RIVALS.iter().filter(|row| row.contains(&text)).flat_map(|row| row.iter());
            rivals.filter(|&&rival| rival != text).map(|rival| rival.to_string()).collect()
        }
    }
}

fn mutants(exercise: &str) -> Vec<Mutant> {
    let right = solution(exercise);
    let source = Source::read_with(Path::new(""), "lib.rs", &|_| Ok(right.clone())).unwrap();
    let given = stub(exercise);
    let is_students =
        |piece: &Piece<'_>| piece.function().is_some_and(|own| !given.contains(own.text()));
    let mut mutants = Vec::new();
    for piece in source.pieces().filter(is_students) {
        for other in others(piece) {
            let mut source = right.clone();
            source.replace_range(piece.bytes(), &other);
            let line = source.lines().nth(piece.line() - 1).unwrap().trim();
            let name = format!("{} {}: {line}", &exercise[..2], piece.function().unwrap().name());
            mutants.push(Mutant { exercise: exercise.to_string(), name, source });
        }
    }
    mutants
}

#[test]
#[ignore = "slow: runs `cargo test` on each mutant"]
fn each_mutant_of_each_solution_fails_or_is_listed_as_equal() {
    let outcomes = Mutex::new(Vec::new());
    side_by_side(exercises().iter().flat_map(|name| mutants(name)).collect(), |copy, mutant| {
        write(copy.folder(&mutant.exercise).join("src/mutant.rs"), &mutant.source);
        let mut test = cargo(copy, &mutant.exercise, ANSWER, "test");
        let output = test.env("HANOI_TIME_LIMIT", "3").output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        let has_compiled = said.contains("test result:");
        if has_compiled {
            // A test that could not do its work has not caught the mutant.
            assert!(output.status.success() || said.contains("error["), "{}: {said}", mutant.name);
            outcomes.lock().unwrap().push((mutant.name, output.status.success()));
        }
    });
    let outcomes = outcomes.into_inner().unwrap();
    let mut passing: Vec<&str> =
        outcomes.iter().filter(|(_, passes)| *passes).map(|(name, _)| name.as_str()).collect();
    println!("{} mutants compile, and {} of them pass", outcomes.len(), passing.len());

    let list = read("crates/hanoi-check/tests/data/equal_mutants.txt");
    let mut equal: Vec<&str> =
        list.lines().filter(|line| line.starts_with(char::is_numeric)).collect();
    passing.sort_unstable();
    equal.sort_unstable();
    assert_eq!(passing, equal);
    assert!(outcomes.len() >= 941, "docs/tutor.md says how many there are");
    let tried: BTreeSet<&str> = outcomes.iter().map(|(name, _)| &name[..2]).collect();
    assert_eq!(tried.len(), exercises().len(), "{tried:?}");
}
