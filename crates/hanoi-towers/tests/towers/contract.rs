//! What each of the three lesson binaries promises. Their tests all include this file.

use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

pub fn check(binary: &str) {
    help_version_and_completions_are_printed(binary);
    wrong_calls_get_status_2_and_a_reason(binary);
    closed_pipe_ends_64_disks_quietly(binary);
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
        ("65", "65 disks is more than the limit of 64"),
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
