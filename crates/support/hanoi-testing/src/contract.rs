//! What each of the three lesson binaries promises.

use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

use crate::terminal::Terminal;

/// Checks all of it.
pub fn check(binary: &str) {
    help_version_and_completions_are_printed(binary);
    wrong_calls_get_status_2_and_a_reason(binary);
    closed_pipe_ends_64_disks_quietly(binary);
    run_of_over_a_million_steps_is_announced_in_a_terminal(binary);
}

fn run(binary: &str, args: &str) -> Output {
    Command::new(binary).args(args.split(' ')).output().unwrap()
}

fn help_version_and_completions_are_printed(binary: &str) {
    for (flag, expected) in [
        ("--help", "Examples:"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--completions fish", "-l from"),
    ] {
        let output = run(binary, flag);
        assert!(output.status.success());
        assert!(String::from_utf8(output.stdout).unwrap().contains(expected), "{flag}");
    }
}

fn wrong_calls_get_status_2_and_a_reason(binary: &str) {
    for (args, reason) in [
        ("-1", "a whole number from 0 to 64"),
        ("four", "a whole number from 0 to 64"),
        ("99999999999999999999", "a whole number from 0 to 64"),
        ("65", "65 disks is more than the limit of 64\ntip: 64 disks already"),
        ("--from 3", "peg 3 is both the start and the goal\ntip: "),
        ("--to 0", "the pegs are 1, 2 and 3"),
        ("--to 4", "the pegs are 1, 2 and 3"),
    ] {
        let output = run(binary, args);
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
        assert!(stderr.starts_with("error:") && stderr.contains(reason), "{args}: {stderr}");
    }
}

fn closed_pipe_ends_64_disks_quietly(binary: &str) {
    let mut command = Command::new(binary);
    let mut child =
        command.arg("64").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let head = BufReader::new(child.stdout.take().unwrap()).lines().take(10).count();
    let output = child.wait_with_output().unwrap();
    assert_eq!((head, output.status.code(), output.stderr), (10, Some(0), Vec::new()));
}

fn run_of_over_a_million_steps_is_announced_in_a_terminal(binary: &str) {
    Terminal::run(binary, "20", (80, 24)).expect("note: this run has 1048575 steps");

    let mut short = Terminal::run(binary, "1", (80, 24));
    assert_eq!(short.exit_code(), 0);
    assert!(!short.screen().contents().contains("note:"));
}
