use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;

const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-towers");

#[test]
fn keeps_the_command_line_contract() {
    hanoi_testing::contract::check(BINARY);
}

#[test]
fn prints_each_move_with_the_three_stacks() {
    let expected = "\
start             [] [2, 1] []
ring 1: 2 --> 3   [] [2] [1]
ring 2: 2 --> 1   [2] [] [1]
ring 1: 3 --> 1   [2, 1] [] []
3 moves
";
    cargo_bin_cmd!().args(["2", "--from", "2", "--to", "1"]).assert().success().stdout(expected);
}

#[test]
fn quiet_prints_the_last_position_and_the_count() {
    for (args, expected) in [
        ("0", "[] [] []\n0 moves\n"),
        ("1", "[] [] [1]\n1 move\n"),
        ("3 --from 3 --to 2", "[] [3, 2, 1] []\n7 moves\n"),
    ] {
        let mut command = cargo_bin_cmd!();
        command.args(args.split(' ')).arg("--quiet").assert().success().stdout(expected).stderr("");
    }
}

#[test]
fn quiet_warns_before_a_long_silence() {
    let mut command = Command::new(BINARY);
    let mut child = command.args(["33", "--quiet"]).stderr(Stdio::piped()).spawn().unwrap();
    let notice = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(notice.unwrap().unwrap().contains("all 8589934591 moves"));
}
