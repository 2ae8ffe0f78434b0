//! The report is the same however cargo is set up.

use std::process::Command;

use hanoi_testing::CourseCopy;
use hanoi_testing::course::{files, solution, solution_with};
use pretty_assertions::assert_eq;

use crate::student::{assert_says, cargo, report};

const TOWERS: &str = "08-by-reference";

fn host() -> String {
    let version = Command::new("rustc").arg("-vV").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap().to_string()
}

/// Checks a wrong answer and a right one, which must need no second build of the libraries.
fn check(settings: &[(&str, &str)]) {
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
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn libraries_whose_metadata_is_kept_apart_are_found() {
    check(&[("RUSTC_BOOTSTRAP", "1"), ("CARGO_UNSTABLE_NO_EMBED_METADATA", "true")]);
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn build_folder_may_differ_from_the_target_folder() {
    check(&[("CARGO_BUILD_BUILD_DIR", "FOLDER/apart")]);
}

#[test]
#[ignore = "slow: builds the libraries again"]
fn target_may_be_named() {
    check(&[("CARGO_BUILD_TARGET", &host())]);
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
    let name = format!("CARGO_TARGET_{}_LINKER", host().to_uppercase().replace('-', "_"));
    check(&[(&name, linker.to_str().unwrap()), ("HANOI_TIME_LIMIT", "2")]);
    // Two copies for the wrong answer, and one for the right one.
    assert_eq!(read(linker.with_extension("log")).lines().count(), 3);
}
