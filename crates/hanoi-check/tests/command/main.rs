//! The `hanoi-check` binary.

mod every_mistake;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use hanoi_testing::Terminal;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-check");

/// Three disks, by a recursion whose first call passes its pegs on unchanged.
const WRONG_FIRST_CALL: &str = "A -> C\nA -> C\nB -> C\nA -> C\nB -> C\nB -> C\nA -> C\n";

/// Returns the exit status, and stdout followed by stderr, with folded lines joined up again.
fn check(args: &str, input: &str) -> (i32, String) {
    let mut command = assert_cmd::Command::new(BINARY);
    let output = command
        .args(args.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn says(args: &str, input: &str, status: i32, phrase: &str) {
    let (code, text) = check(args, input);
    let flowing = text.split_whitespace().collect::<Vec<&str>>().join(" ");
    assert!(
        code == status && flowing.contains(phrase),
        "status {code}, and no {phrase:?} in:\n{text}"
    );
}

fn object(args: &str, input: &str) -> Value {
    serde_json::from_str(&check(&format!("--json {args}"), input).1).unwrap()
}

#[test]
fn report_has_the_cause_the_move_the_towers_and_how_it_was_read() {
    let expected = "\
verdict: illegal (disks: 3, from peg A to peg C; moves: 7)
error[first-call]: the program behaves as if its first call had wrong arguments
Move 2 on line 3, A --> C, breaks a rule: disk 2 may not lie on the smaller disk
1.
    |        |        |
    |        |        |
 >==2==<     |        |
 ===3===     |       =1=
 ---A---  ---B---  ---C---
think: Before the largest disk can move, where must the smaller ones be? Which
  peg is the goal of that smaller problem, and which is its spare?
read: moves like `A -> C`; pegs A, B, C from left to right; disks are not read
  --pattern \"{from} -> {to}\"
skipped: `Hanoi!` on line 1, which is not a move
";
    assert_eq!(
        check("--ascii --disks 3", &format!("Hanoi!\n{WRONG_FIRST_CALL}")),
        (1, expected.to_string())
    );
}

#[test]
fn json_has_the_verdict_and_its_cause() {
    let expected = json!({
        "verdict": "illegal", "disks": 3, "moves": 7, "first_illegal": 2, "mistakes": ["first-call"],
        "line": 2, "rule": "disk 2 may not lie on the smaller disk 1", "moves_left": 6,
        "disks_assumed": true, "pattern": "{from} -> {to}", "peg_names": ["A", "B", "C"], "skipped_lines": [],
    });
    assert_eq!(object("", WRONG_FIRST_CALL), expected);
}

#[test]
fn only_a_shortest_solution_exits_with_0_unless_longer_ones_are_allowed() {
    says("", &hanoi_string::hanoi(5, 1, 3, 2), 0, "verdict: shortest (disks: 5,");
    says("", "1 2\n2 3", 1, "error[too-long]: the puzzle is solved, but in 2 moves and not 1");
    says("--allow-longer", "1 2\n2 3", 0, "verdict: longer");
    says("--allow-longer", "1 2\n1 3", 1, "would take 1 more");
}

#[test]
fn start_of_a_big_solution_passes_only_while_the_disks_are_assumed() {
    let start = hanoi_string::hanoi(3, 1, 3, 2);
    says("", &start, 0, "assumed: the number of disks");
    says("--disks 5", &start, 1, "would take 24 more");
    says("--disks 2", &start, 1, "peg 1 has no disk to take");
}

#[test]
fn each_rule_is_told_in_the_lists_own_names() {
    says("--disks 1", "A C\nC C", 1, "must go to another peg");
    says("--disks 1", "A C\nA C", 1, "peg A has no disk to take");
    says("--disks 2", "disk 2: A C", 1, "it names disk 2, but disk 1 is on top of peg A");
}

#[test]
fn ending_on_the_middle_peg_names_the_flag_for_that() {
    let moves = "A -> C\nA -> B\nC -> B\n";
    says("", moves, 1, "add --to B");
    assert_eq!(object("", moves)["mistakes"], json!(["wrong-goal"]));
    says("--to B", moves, 0, "from peg A to peg B");
    says("--to any", moves, 0, "from peg A to peg B");
    says("--to any", "A -> B\nA -> C\nB -> C\n", 0, "from peg A to peg C");
    says("--to any --disks 3", moves, 1, "unsolved");
}

#[test]
fn mistake_is_named_in_a_legal_list_too() {
    // The base case is at two disks, and makes one move: the right moves for one disk fewer.
    let too_few = hanoi_string::hanoi(3, 1, 3, 2);
    assert_eq!(object("--disks 4", &too_few)["mistakes"], json!(["base-case"]));
    // There is no second call.
    assert_eq!(object("--disks 4", "1 2\n1 3\n1 2\n1 3")["mistakes"][0], "missing-step");
}

#[test]
fn each_wrong_place_is_put_into_words() {
    // Three disks each, with one place of the recursion changed.
    for (list, words) in [
        ("CA AB BC AC AB BC CA", "its base case were wrong"),
        ("AC BA CB CA BA CB AC", "the move between its two calls had wrong pegs"),
        ("AC AB CA AC BC BA CB", "its second call had wrong arguments"),
        ("AC", "not all of its three steps counted"),
    ] {
        says("--disks 3", list, 1, words);
    }
}

#[test]
fn nothing_is_guessed_about_a_list_that_fits_no_mistake() {
    let mut slip = hanoi_string::hanoi(4, 1, 3, 2);
    slip.replace_range(40..47, "1 --> 3");
    let misnamed = hanoi_string::hanoi(3, 1, 3, 2).replace('\n', " (disk 1)\n");
    for list in [&slip, &slip[..32], &misnamed] {
        assert_eq!(object("", list)["mistakes"], json!([]), "{list}");
    }
}

#[test]
fn flags_settle_the_pegs() {
    says("--pegs Src,Aux,Dst", "SRC to AUX\nsrc to dst\nAux to Dst", 0, "from peg Src to peg Dst");
    says("--pegs T1,T2,T3 --from T3 --to T1", "T3 > T1", 0, "shortest");
    says("--pegs postA,postB,postC", "postA to postC", 0, "shortest");
    says("--pegs 甲,乙,丙", "从甲到乙\n从甲到丙\n从乙到丙", 0, "shortest");
    says("--from 1 --to 0", "1 2\n2 1", 1, "pegs 0, 1, 2");
    says("--pegs A,B", "A B", 2, "three different names");
    says("--pegs A,B,A", "A B", 2, "three different names");
    says("--to Q", "A B", 2, "`Q` is none of them");
    says("--from C", "A B", 2, "peg C is both the start and the goal");
    says("no-such-file", "", 2, "can't read");
    says(".", "", 2, "can't read");
    says("--disks 65", "", 2, "more than the limit of 64");
}

#[test]
fn many_skipped_lines_are_summed_up() {
    says(
        "",
        "one\ntwo\nthree\nfour\nfive\nA -> C\n",
        0,
        "`three` on line 3, which is not a move skipped: 2 more, among lines 4 to 5",
    );
    says("--pattern {from}>{to}", "A>B\nA>C ok\nB>C ok", 0, "beside a move, first on line 2");
    let spaced = hanoi_string::hanoi(15, 1, 3, 2).replace('\n', "\nok\n");
    says("", &spaced, 0, "skipped: 32764 more, among lines 8 to the end");
}

#[test]
fn wrong_endless_input_ends_and_is_still_named() {
    let mut command = Command::new(BINARY);
    command.args(["--json", "--disks", "40"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    /// Its second call leaves the smaller disks on the first peg.
    fn wrong(n: u32, [fr, to, h]: [u8; 3], out: &mut impl Write) -> std::io::Result<()> {
        if n > 0 {
            wrong(n - 1, [fr, h, to], out)?;
            writeln!(out, "{fr} {to}")?;
            wrong(n - 1, [h, fr, to], out)?;
        }
        Ok(())
    }
    assert!(
        wrong(40, [1, 3, 2], &mut std::io::BufWriter::new(child.stdin.take().unwrap())).is_err()
    );

    let object: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&object["moves"], &object["mistakes"]), (&Value::Null, &json!(["second-call"])));
}

#[test]
#[ignore = "slow: reads up to the limit on the input"]
fn endless_input_with_no_move_in_it_is_refused() {
    for (start, repeated) in [
        ("", "3\n"),
        ("", "y"),
        ("", " "),
        ("", "{"),
        ("A -> C\n", "3\n"),
        ("A -> C\n", "\x1b[1m"),
        ("from,to\nA,C\n", ",\n"),
    ] {
        for flags in [&[][..], &["--pattern", "{from} -> {to}"]] {
            let mut command = Command::new(BINARY);
            command.args(flags).stdin(Stdio::piped()).stderr(Stdio::null());
            let mut child = command.spawn().unwrap();
            let mut input = child.stdin.take().unwrap();
            let mut text = start.to_string();
            while input.write_all((text + &repeated.repeat(1000)).as_bytes()).is_ok() {
                text = String::new();
            }
            assert_eq!(child.wait().unwrap().code(), Some(2), "{start}{repeated}");
        }
    }
}

#[test]
fn step_prints_the_legal_moves_without_a_terminal() {
    let (status, text) = check("--step", WRONG_FIRST_CALL);
    assert_eq!((status, text.matches(" of 1: disk 1, A --> C").count()), (1, 1), "{text}");
    assert!(text.starts_with("Start\n") && text.contains("verdict: illegal"));
}

#[test]
fn step_goes_forwards_and_back_in_a_terminal_and_a_long_file_has_a_progress_bar() {
    let folder = tempfile::tempdir().unwrap();
    let start = |text: &str, flag: &str| {
        fs::write(folder.path().join("moves.txt"), text).unwrap();
        let mut command = hanoi_testing::CommandBuilder::new(BINARY);
        command.args(["moves.txt", flag]);
        command.cwd(folder.path());
        Terminal::spawn(command, (80, 24))
    };
    let mut terminal = start("A B\nA C\nA C\n", "--step");
    terminal.expect("Start").press(" ").expect("Move 1 of 2: disk 1, A --> B");
    terminal.press("e").expect("Here move 3 on line 3").press("b").expect("Move 1 of 2");
    assert_eq!(terminal.press("s").expect("Start").press("q").exit_code(), 1);
    terminal.expect("verdict: illegal").assert_restored();

    start(&hanoi_string::hanoi(4, 1, 3, 2).replace('\n', &" ".repeat(1 << 21)), "--json")
        .expect("reading [");
}
