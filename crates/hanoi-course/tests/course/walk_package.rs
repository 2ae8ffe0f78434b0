//! `walk`, on a file in a cargo package.

use hanoi_testing::course::write;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::copy::{refused, snapshot, stdout, tool};

const TREE: &str = "
pub struct Tree(pub Vec<Tree>);
impl Tree {
    pub fn new(depth: u32) -> Tree { Tree((0..depth).map(Tree::new).collect()) }
    pub fn size(&self) -> u32 { 1 + self.0.iter().map(|child| child.size()).sum::<u32>() }
}
fn private(gen: u32) -> u32 { twice::twice(gen) }
#[cfg(test)]
mod tests {
    #[test]
    fn counts() { assert_eq!(super::Tree::new(checks::ONE).size(), 2); }
}";

/// Returns a workspace whose package `app` has a library, a program, a test and a build script.
fn workspace() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let manifest = |name: &str| format!("[package]\nname = '{name}'\nedition.workspace = true\n");
    let app = manifest("my-app")
        + "[dependencies]\ntwice = { package = 'helper', path = '../helper' }\n\
           [dev-dependencies]\nchecks.workspace = true\n[lints.rust]\nwarnings = 'deny'";
    let top = "[workspace]\nmembers = ['my app']\nresolver = '2'\npackage.edition = '2021'\n\
               dependencies.checks.path = 'checks'";
    let main = r#"fn main() {
        let depth: u32 = std::env::args().nth(1).unwrap().parse().unwrap();
        println!("{} {}", my_app::tree::Tree::new(depth).size(), env!("BUILT"));
    }"#;
    for (name, text) in [
        ("Cargo.toml", top),
        ("README.md", "Trees"),
        ("helper/Cargo.toml", &manifest("helper")),
        ("helper/src/lib.rs", "pub fn twice(n: u32) -> u32 { 2 * n }"),
        ("checks/Cargo.toml", &manifest("checks")),
        ("checks/src/lib.rs", "pub const ONE: u32 = 1;"),
        ("my app/Cargo.toml", &app),
        ("my app/build.rs", r#"fn main() { println!("cargo:rustc-env=BUILT=built"); }"#),
        ("my app/src/lib.rs", "#![doc = include_str!(\"../../README.md\")]\npub mod tree;"),
        ("my app/src/tree.rs", &TREE.replace('\n', "\r\n")),
        ("my app/src/main.rs", main),
        ("my app/src/stray.rs", "fn main() { println!(\"alone\"); }"),
    ] {
        write(folder.path().join(name), text);
    }
    folder
}

#[test]
fn program_has_steps_in_its_library_and_no_file_changes() {
    let folder = workspace();
    let before = snapshot(folder.path());
    let walk = "walk src/main.rs --ascii --skip Tree::new -- 1";
    let expected = "\
main()
|- line 3: size(self=Tree([Tree([])])) returns 2
|  `- line 5: size(self=Tree([])) returns 1
`- prints \"2 built\"

2 calls.
The program ends.
";
    assert_eq!(stdout(&mut tool(&folder.path().join("my app"), walk)), expected);
    assert!(snapshot(folder.path()) == before && !folder.path().join("target").exists());
}

#[test]
#[ignore = "slow: builds a package many times"]
fn call_is_read_in_its_file_and_may_name_a_test() {
    let folder = workspace();
    let src = folder.path().join("my app/src");
    for (args, words) in [
        ("tree.rs --call private(4)", "private(gen=4) returns 8"),
        ("tree.rs --call counts", "returns 2"),
        ("tree.rs --call tree::tests::counts", "returns 2"),
        ("stray.rs", "prints \"alone\""),
    ] {
        let said = stdout(&mut tool(&src, &format!("walk {args}")));
        assert!(said.contains(words), "{said}");
    }
    let said = refused(&mut tool(&src, "walk tree.rs"));
    assert!(said.contains("--call \"Tree::size(...)\" or --call tests::counts"), "{said}");
}

#[test]
#[ignore = "slow: builds a package many times"]
fn error_elsewhere_is_shown_unless_the_file_needs_nothing_of_its_package() {
    let folder = workspace();
    let src = folder.path().join("my app/src");
    write(src.join("fib.rs"), "fn one() -> u8 { 1 }");
    for broken in ["const N: u8 = true;", "const N = ;"] {
        write(src.join("lib.rs"), &format!("pub mod tree; mod fib;\n{broken}"));
        assert!(
            refused(&mut tool(&src, "walk tree.rs --call private(1)")).contains("src/lib.rs:2:")
        );
        assert!(stdout(&mut tool(&src, "walk fib.rs --call one()")).contains("one() returns 1"));
    }
}

#[test]
#[ignore = "slow: builds a package many times"]
fn module_may_come_from_a_macro_or_a_feature_in_a_library_without_std() {
    let folder = tempfile::tempdir().unwrap();
    let lib = "#![no_std]
        macro_rules! days { ($($day:ident)*) => { $(pub mod $day;)* } }
        days!(first);
        #[cfg(feature = \"more\")] mod second;
        #[cfg(test)] mod tests;
        fn same<T>(value: T) -> T { value }";
    for (name, text) in [
        ("Cargo.toml", "[package]\nname = 'days'\nedition = '2021'\n[features]\nmore = []"),
        ("src/lib.rs", lib),
        ("src/first.rs", "pub fn one() -> u8 { crate::same(1) }"),
        ("src/second.rs", "fn two() -> u8 { crate::first::one() + 1 }"),
        ("src/tests.rs", "#[test] fn is_one() { crate::first::one(); }"),
    ] {
        write(folder.path().join(name), text);
    }
    for args in ["first.rs --call one()", "second.rs --call two()", "lib.rs --call tests::is_one"] {
        let said = stdout(&mut tool(folder.path(), &format!("walk src/{args}")));
        assert!(said.contains("one() returns 1") && said.contains("same(value=1)"), "{said}");
    }
}
