//! Traced code gives the same results and the same output as plain code.

use hanoi_testing::CourseCopy;
use hanoi_testing::course::{read, root, write};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

const PROGRAMS: usize = 40;

/// What each program can use, besides `n`, `total`, `log` and itself as `SELF`.
const PRELUDE: &str = r#"#![allow(warnings)]
struct Noisy(u64);
impl Drop for Noisy { fn drop(&mut self) { println!("drop {}", self.0); } }
impl Noisy { fn bump(&mut self, by: u64) -> u64 { self.0 += by % 5; self.0 } }
fn say<T: std::fmt::Display>(value: T) -> T { print!("<{value}>"); value }
fn last(log: &mut Vec<u64>) -> u64 { log.pop().unwrap_or(3) }
"#;

fn expression() -> impl Strategy<Value = String> {
    let leaves =
        &["1", "2", "n", "(total % 9)", "last(log)", "(log.len() as u64)", "n.checked_sub(1)?"];
    let leaf = prop::sample::select(leaves).prop_map(|leaf| format!("({leaf} + 0_u64)"));
    leaf.prop_recursive(2, 6, 2, |inner| {
        let forms = &[
            "($ + @)",
            "($ * @ % 7)",
            "($ - @)",
            "say($)",
            "Noisy($).bump(@)",
            "(if $ > 1 { @ } else { 0 })",
            "(match $ { 0 => return Some(@), odd if odd % 2 == 1 => odd, _ => 4 })",
            "(0..$ % 3).map(|step| say(step)).sum::<u64>()",
            "(if n > 0 { SELF(n - 1, log).unwrap_or($) % 9 } else { @ })",
        ];
        (prop::sample::select(forms), inner.clone(), inner).prop_map(fill)
    })
}

fn statements() -> impl Strategy<Value = String> {
    let simple = &[
        "total += $ % 9;",
        "println!(\"{} {total}\", $);",
        "{ let item = $; log.push(item); }",
        "let _kept = Noisy($);",
        "let Some(n) = n.checked_sub($ % 2) else { return None };",
        "if n > 0 { total += SELF(n - 1, log)? % 9; }",
        "{ let mut add = |by: u64| total += by; add(say(n)); }",
    ];
    let leaf = (prop::sample::select(simple), expression(), expression()).prop_map(fill);
    let statement = leaf.prop_recursive(2, 6, 2, |inner| {
        let forms = &[
            "if total % 2 == 0 { $ } else if n == 1 { @ }",
            "for round in 0..2 { $ if round == n { continue; } @ }",
            "'outer: loop { $ while total < 4 { total += 1; continue; } break 'outer; }",
            "match log.last() { Some(&top) if top > 1 => { $ } _ => { @ } }",
        ];
        (prop::sample::select(forms), inner.clone(), inner).prop_map(fill)
    });
    prop::collection::vec(statement, 1..4).prop_map(|statements| statements.join("\n"))
}

fn fill((form, first, second): (&str, String, String)) -> String {
    form.replace('$', &first).replace('@', &second)
}

#[test]
fn generated_programs_behave_the_same_with_probes() {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1883), ..ProptestConfig::default() };
    let mut runner = TestRunner::new(config);
    let mut library = PRELUDE.to_string();
    let names: Vec<String> = (0..PROGRAMS).map(|number| format!("program{number}")).collect();
    for name in &names {
        let body = statements().new_tree(&mut runner).unwrap().current().replace("SELF", name);
        library += &format!(
            "fn {name}(n: u64, log: &mut Vec<u64>) -> Option<u64> {{\n\
             let mut total = n;\n{body}\nSome(total)\n}}\n"
        );
    }
    library += &format!(
        "pub const ALL: &[fn(u64, &mut Vec<u64>) -> Option<u64>] = &[{}];",
        names.join(", ")
    );

    // An exercise's place is borrowed, because the tracer has been built there already.
    let copy = CourseCopy::with(&["01"]);
    let folder = copy.folder("01-one-disk");
    let tracer = root().join("crates/support/hanoi-trace");
    let manifest = read(folder.join("Cargo.toml")) + &format!("hanoi-trace.path = {tracer:?}");
    write(folder.join("Cargo.toml"), &manifest);
    write(folder.join("tests/one_disk.rs"), include_str!("../data/both_ways.rs.txt"));
    copy.answer("01-one-disk", &library);

    let run = copy.cargo("01-one-disk", "test").output().unwrap();
    let said = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
    assert!(said.contains("test result: ok. 1 passed"), "{said}");
}
