//! The report is the same however cargo is set up.

use std::path::PathBuf;
use std::process::Command;

use hanoi_testing::CourseCopy;
use hanoi_testing::course::{files, solution, solution_with};
use hanoi_testing::report::{assert_says, report};
use pretty_assertions::assert_eq;

use crate::student::cargo;

const TOWERS: &str = "08-by-reference";

/// Returns one field of rustc's description of itself.
fn version(field: &str) -> String {
    let version = Command::new("rustc").arg("-vV").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    version.lines().find_map(|line| line.strip_prefix(&format!("{field}: "))).unwrap().to_string()
}

/// Checks a wrong answer and a right one, which must need no second build of the libraries.
/// Returns the files that were built.
fn check(settings: &[(&str, &str)]) -> Vec<PathBuf> {
    let copy = CourseCopy::whole();
    let folder = tempfile::tempdir().unwrap();
    let run = |source: &str| {
        let mut test = cargo(&copy, TOWERS, source, "test");
        test.env("CARGO_TARGET_DIR", folder.path().join("built"));
        let in_folder = |value: &str| value.replace("FOLDER", &folder.path().display().to_string());
        report(test.envs(settings.iter().map(|&(name, value)| (name, in_folder(value)))))
    };
    let wrong = solution_with(TOWERS, "spr, src, dst", "spr, dst, src");
    assert_says(run(&wrong), "second-call", "a small change here makes the results right");
    assert_eq!(run(&solution(TOWERS)), None);

    let mut libraries = files(folder.path());
    libraries.retain(|file| {
        let name = file.file_name().unwrap().to_string_lossy();
        name.starts_with("libhanoi_check-") && name.ends_with(".rlib")
    });
    assert_eq!(libraries.len(), 1, "{libraries:?}");
    files(folder.path())
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn libraries_whose_metadata_is_kept_apart_are_found() {
    check(&[
        ("RUSTC_BOOTSTRAP", "1"),
        // The setting has the second name from cargo 1.99 on.
        ("CARGO_UNSTABLE_NO_EMBED_METADATA", "true"),
        ("CARGO_UNSTABLE_EMBED_METADATA", "false"),
    ]);
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn build_folder_may_differ_from_the_target_folder() {
    check(&[("CARGO_BUILD_BUILD_DIR", "FOLDER/apart")]);
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn target_may_be_named() {
    check(&[("CARGO_BUILD_TARGET", &version("host"))]);
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn flags_that_the_test_can_not_see_cost_no_check() {
    let copy = CourseCopy::whole();
    let looping = "pub fn count_moves(n: u32) -> u64 { (0..n).fold(0, |sum, _| 2 * sum + 1) }";
    let folder = tempfile::tempdir().unwrap();
    let flags = "test --profile own --config profile.own.inherits='dev' --target-dir";
    let mut test = cargo(&copy, "03-count-moves", looping, flags);
    assert_says(report(test.arg(folder.path())), "no-recursion", "is not a recursion");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: builds the libraries again"]
fn build_folder_may_be_on_nfs() {
    // Cargo makes no lock file on NFS, which it knows by the number that `statfs` gives.
    let folder = tempfile::tempdir().unwrap();
    let mock = folder.path().join("nfs.so");
    let source = hanoi_testing::course::root().join("crates/hanoi-check/tests/data/nfs.c");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).arg(&mock).arg(source);
    assert!(compiler.status().unwrap().success());
    let built = check(&[("LD_PRELOAD", mock.to_str().unwrap())]);
    // That shows that the mock works. It is so from cargo 1.93 on.
    let has_lock = built.iter().any(|file| file.ends_with(".cargo-lock"));
    assert!(
        !has_lock || version("release").split('.').nth(1).unwrap().parse::<u32>().unwrap() < 93
    );
}

#[test]
#[cfg(unix)]
#[ignore = "slow: builds the libraries again"]
fn copies_are_linked_by_the_configured_linker_and_may_be_slow_to_start() {
    use std::os::unix::fs::PermissionsExt;

    use hanoi_testing::course::{read, write};

    // Each copy becomes a script that waits for longer than the time limit, and then starts it.
    let folder = tempfile::tempdir().unwrap();
    let linker = folder.path().join("linker");
    let script = r#"#!/bin/sh
        cc "$@" || exit
        while [ "$1" != -o ]; do shift; done
        case "$2" in */test)
            mv "$2" "$2.real"
            printf '#!/bin/sh\nsleep 3\nexec "$0.real" "$@"\n' > "$2"
            chmod +x "$2"
            echo "$2" >> "$0.log"
        esac"#;
    write(&linker, script);
    std::fs::set_permissions(&linker, PermissionsExt::from_mode(0o755)).unwrap();
    let name = format!("CARGO_TARGET_{}_LINKER", version("host").to_uppercase().replace('-', "_"));
    check(&[(&name, linker.to_str().unwrap()), ("HANOI_TIME_LIMIT", "2")]);
    // Two copies for the wrong answer, and one for the right one.
    assert_eq!(read(linker.with_extension("log")).lines().count(), 3);
}
