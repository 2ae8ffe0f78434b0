//! The reader and the verdict together, against a plain replay.

use clap::Parser;
use pretty_assertions::assert_eq;

use super::{Args, read_and_judge};

/// The disk, counted from 1, and the two pegs, counted from 0.
pub(super) type Triple = (u32, usize, usize);

/// The verdict's name, the number of disks and the first illegal move.
pub(super) type Outcome = (&'static str, u32, Option<u64>);

/// `#` is the step, `@` the disk, and `$` and `%` the pegs. Each has what goes between two moves.
pub(super) const WORDINGS: [(&str, &str); 52] = [
    ("[1] \"$ -> %\"", "\n"),
    ("Move 1 disk from $ to %", "\n"),
    ("Hanoi(3): move disk @ from $ to %", "\n"),
    ("Move the @th disk from $ to %", "\n"),
    ("Move disk @ to peg % from peg $", "\n"),
    ("% <- $", "\n"),
    ("$ --> %", "\n"),
    ("$ %", "\n"),
    ("$->%", " "),
    ("$ -> %", " "),
    ("$-%", ", "),
    ("$ → %", "\n\n"),
    ("$ to %", "; "),
    ("@ $ %", "\n"),
    ("@\t$\t%", "\n"),
    ("#,@,$,%", "\n"),
    ("\"@\";\"$\";\"%\"", "\n"),
    ("@: $ => %", "\n"),
    ("#) $ -> %", "\n"),
    ("($, %)", ", "),
    ("('$','%')", ","),
    ("[@, $, %]", ", "),
    ("  [\n    @,\n    $,\n    %\n  ]", ",\n"),
    ("{\"from\": \"$\", \"to\": \"%\", \"disk\": @}", ",\n"),
    ("$ -> % (disk @)", "\n"),
    ("Move disk @ from rod $ to rod %.", "\n"),
    ("Move disk @ from $ to %", " "),
    ("Move a disk from $ to %", "\n"),
    ("Step #: move ring @ from peg $ to peg %", "\n"),
    ("Move # of 9999: disk @, $ --> %", "\n"),
    ("\x1b[1;32mdisk @\x1b[0m: \x1b[31m$\x1b(B\x1b[m > %", "\n"),
    ("Mover disco @ de $ a %", "\n"),
    ("Mover el disco @ de la torre $ a la torre %", "\n"),
    ("Mueve el disco @ desde la varilla $ hasta la varilla %", "\n"),
    ("Mover el disco @ del poste $ al poste %", "\n"),
    ("Mover o disco @ do pino $ para o pino %", "\n"),
    ("Muovi il disco @ dalla torre $ alla torre %", "\n"),
    ("Déplacer l'anneau @ de la tour $ vers la tour %", "\n"),
    ("Verschiebe Scheibe @ vom Stab $ zum Stab %", "\n"),
    ("Verplaats schijf @ van de pin $ naar de pin %", "\n"),
    ("Flytta skiva @ från $ till %", "\n"),
    ("Перенести диск @ из $ в %", "\n"),
    ("Move disk @ from the wooden stick $ to the wooden stick %", "\n"),
    ("from,$,to,%", "\n"),
    ("to,%,from,$", "\n"),
    ("$, to, %", "\n"),
    ("Move disk @ from,$ to,%", "\n"),
    ("('Move disk', @, 'from', '$', 'to', '%')", "\n"),
    ("Déplacer le disque @ de $ à %", "\n"),
    ("Lege Scheibe @ von $ nach %\n-----", "\n"),
    ("Переложить диск @ со стержня $ на стержень %", "\n"),
    ("第#步：把@号盘从$移到%", "\n"),
];

const COMMON: [&str; 8] = [
    "$ --> %",
    "$ %",
    "$ to %",
    "@ $ %",
    "#) $ -> %",
    "[@, $, %]",
    "Move disk @ from rod $ to rod %.",
    "Step #: move ring @ from peg $ to peg %",
];

pub(super) const PEGS: [[&str; 3]; 6] = [
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["X", "Y", "Z"],
    ["Left", "Middle", "Right"],
];

pub(super) fn solve(n: u32, from: usize, to: usize) -> Vec<Triple> {
    if n == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [solve(n - 1, from, spare), vec![(n, from, to)], solve(n - 1, spare, to)].concat()
}

pub(super) fn replay(moves: &[Triple], disks: u32, names_disks: bool) -> Outcome {
    let mut pegs = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    for (number, &(named, from, to)) in (1..).zip(moves) {
        let fits = |disk: &u32| from != to && pegs[to].last().is_none_or(|top| top > disk);
        match pegs[from].last().copied().filter(fits) {
            Some(disk) if !names_disks || disk == named => pegs[to].push(disk),
            _ => return ("illegal", disks, Some(number)),
        }
        pegs[from].pop();
    }
    let name = match pegs[2].len() as u32 {
        home if home < disks => "unsolved",
        _ if moves.len() + 1 == 1 << disks => "shortest",
        _ => "longer",
    };
    (name, disks, None)
}

pub(super) fn print(
    moves: &[Triple],
    (wording, between): (&str, &str),
    pegs: [&str; 3],
    first_disk: u32,
) -> String {
    let line = |(step, &(disk, from, to)): (u32, &Triple)| {
        let line = wording.replace('#', &step.to_string()).replace('$', pegs[from]);
        line.replace('@', &(disk - 1 + first_disk).to_string()).replace('%', pegs[to])
    };
    (1..).zip(moves).map(line).collect::<Vec<String>>().join(between)
}

pub(super) fn check(input: &[u8], disks: Option<u32>) -> Result<Outcome, String> {
    check_with(input, disks, &[])
}

pub(super) fn check_with(
    input: &[u8],
    disks: Option<u32>,
    flags: &[&str],
) -> Result<Outcome, String> {
    let args = Args { disks, ..Args::parse_from([&["hanoi-check"], flags].concat()) };
    let (judgement, _) =
        read_and_judge(&args, || Ok(Box::new(input))).map_err(|error| error.to_string())?;
    let foul = judgement.verdict.foul().map(|foul| foul.number);
    Ok((judgement.verdict.name(), judgement.puzzle.disks(), foul))
}

#[test]
fn every_wording_is_read_from_three_disks_up_and_the_common_ones_from_one() {
    for wording in WORDINGS {
        for pegs in PEGS {
            for disks in [1, 2, 3, 5] {
                let text = print(&solve(disks, 0, 2), wording, pegs, 1);
                let outcome = check(text.as_bytes(), None);
                if disks > 2 || outcome.is_ok() || COMMON.contains(&wording.0) {
                    assert_eq!(outcome, Ok(("shortest", disks, None)), "{text}");
                }
            }
        }
    }
}

#[test]
fn pegs_run_together_and_pegs_in_banners_are_read() {
    for text in [
        "AB AC BC",
        "ab\nac\nbc",
        "1:AB\n2:AC\n1:BC",
        "A: [2, 1]\nB: []\nC: []\nA -> B\nA -> C\nB -> C\nA: []\nB: []\nC: [2, 1]",
        "Moving 2 disks from A to C\nA B\nA C\nB C",
        "1 2\r1 3\r2 3",
        "Round 5, disks stacked\nA B\nA C\nB C",
        "Move disk 1 from A to B using C\nMove disk 2 from A to C using B\nMove disk 1 from B to C using A",
        "A-B,A-C\nB-C",
        "Solving from A to C\nMove disk 1\nfrom A to B\nMove disk 2\nfrom A to C\nMove disk 1\nfrom B to C",
        "from;to\n\" A\"; B\nA ;\"C\" \nB;C",
        "from,to\n0.0,1.0\n0.0,2.0\n1.0,2.0",
        r#"{"goal": {"from": 1, "to": 3}, "moves": [{"from": 1, "to": 2}, {"from": 1, "to": 3},
            {"from": 2, "to": 3}], "count": 3}"#,
        r#"{"from": "A", "to": "C", "moves": [{"from": "A", "to": "B"}, {"from": "A", "to": "C"},
            {"from": "B", "to": "C"}]}"#,
        "[2] [1] []  A -> B\n[] [1] [2]  A -> C\n[] [] [2, 1]  B -> C",
        "1 2\n[[2], [1], []]\n1 3\n[[], [1], [2]]\n2 3\n[[], [], [2, 1]]",
        "Move { from: 1, to: 2, n: 1 }\nMove { from: 1, to: 3, n: 2 }\nMove { from: 2, to: 3, n: 1 }",
    ] {
        assert_eq!(check(text.as_bytes(), None), Ok(("shortest", 2, None)), "{text}");
    }
}

#[test]
fn single_move_is_read_after_a_prompt_and_among_counts() {
    for text in ["Enter n: A C", "How many disks? Move disk 1 from 1 to 3", "peg 1 -> peg 3"] {
        assert_eq!(check(text.as_bytes(), None), Ok(("shortest", 1, None)), "{text}");
    }
}

#[test]
fn list_longer_than_every_buffer_is_read_on_one_line_and_in_utf16() {
    let text = print(&solve(17, 0, 2), ("[@,$,%]", ","), PEGS[1], 1);
    assert_eq!(check(text.as_bytes(), None), Ok(("shortest", 17, None)));

    let text = print(&solve(12, 0, 2), ("$ → %", "\r\n"), PEGS[2], 1);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<u8> =
            "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect();
        assert_eq!(check(&utf16, None), Ok(("shortest", 12, None)));
    }
}

#[test]
fn wrong_lists_in_which_little_varies_are_still_judged() {
    for (text, outcome) in [
        ("1 --> 3\n1 --> 3\n1 --> 3", ("illegal", 2, Some(2))),
        ("1 1 3\n2 1 3\n1 1 3", ("illegal", 2, Some(2))),
        ("1. disk 1 A B\n2. disk 1 A C\n3. disk 1 B C", ("illegal", 2, Some(2))),
        ("1. disk 4 A B\n2. disk 4 A C\n3. disk 4 B C", ("illegal", 2, Some(1))),
        ("disk 1 A B\ndisk 2 A C\ndisk 3 B C", ("illegal", 2, Some(3))),
        ("disk number 1: A B\ndisk number 1: A C\ndisk number 1: B C", ("illegal", 2, Some(2))),
        ("disk_id=1 A B\ndisk_id=1 A C\ndisk_id=1 B C", ("illegal", 2, Some(2))),
        ("disk,to,from\n1,A,B\n2,A,C\n1,B,C", ("illegal", 2, Some(1))),
        ("disk 1 A B\ndisk 0 A C\ndisk 2 B C", ("illegal", 2, Some(2))),
        ("[[1, 0, 2], [2, 0, 2], [1, 1, 2], [3, 0, 2], [1,", ("illegal", 2, Some(2))),
        ("from,to\nA,C\nA,C\nA,", ("illegal", 2, Some(2))),
        ("{\"from\":1,\"to\":3}\n{\"from\":1,\"to\":3}\n{\"fr", ("illegal", 2, Some(2))),
        ("A -> B (disk 1)\nA -> C (disk 1)\nB -> C (disk 1)", ("illegal", 2, Some(2))),
        ("Disk 1\nA to B\nDisk 1\nA to C\nDisk 1\nB to C", ("illegal", 2, Some(2))),
        ("Moving 2 disks from A to C\n(A, C); (A, C)", ("illegal", 2, Some(2))),
        ("AC\tAB\nAC\tBC", ("illegal", 3, Some(3))),
        ("1 3\n\n1 2\n\n1 3\n\n2 3\n\n1 3", ("illegal", 3, Some(3))),
        ("2 -> 3\n2 -> 1", ("illegal", 1, Some(1))),
        ("1 -> 3\n3 -> 3", ("illegal", 1, Some(2))),
    ] {
        assert_eq!(check(text.as_bytes(), None), Ok(outcome), "{text}");
    }
}

#[test]
fn damage_and_doubt_are_refused_with_their_cause() {
    let moves = print(&solve(3, 0, 2), ("$ --> %", "\n"), PEGS[0], 1);
    let with = |old: &str, new: &str| moves.replacen(old, new, 1);
    for (text, cause) in [
        (
            with("2 --> 1", "2 -->"),
            "line 5 is not worded like the other moves, but could be one: `2 -->`",
        ),
        (with("2 --> 1", "2 to 1\x1b[2J\x07"), "could be one: `2 to 1`"),
        (with("2 --> 1", " --> "), "line 5 is not worded"),
        (with("2 --> 1", "2 --> 7"), "line 5 has a peg that is not one of 1, 2, 3: `2 --> 7`"),
        (with("2 --> 1", "-2 --> 1"), "line 5 is not worded"),
        (with("1 --> 3", "1 -> 3"), "line 1 is not worded"),
        (format!("{moves}\n3 -->"), "line 8 is not worded"),
        (format!("{moves} 2"), "line 7 is not worded"),
        (format!("{moves}{}", "\n".repeat(5 << 20)), "no move in 4 MiB"),
        (format!("{moves}\nStep 8: disk 1 goes from 1 to 3"), "line 8 is not worded"),
        (format!("{moves}\nMove disk 1 from 3 to 1"), "line 8 is not worded"),
        (format!("n = 1\n1 --> 3\nn = 3\n{moves}"), "several solutions"),
        (format!("Solving 5 disks\n{moves}"), "give --disks 5 or --disks 3"),
        (format!("{moves}\nTotal moves: 31"), "line 8 speaks of 5 disks"),
        ("from A to goal\nfrom C to goal\nfrom B to goal".into(), "never changes"),
        ("disk,p,q\n1,A,B\n2,A,C\n1,B,C".into(), "line 2 can be read in 4 ways"),
        (r#"[{"p": "A", "q": "B"}, {"p": "A", "q": "C"}, {"p": "B", "q": "C"}]"#.into(), "2 ways"),
        ("1 2\n2 1\n1 2".into(), "--pegs 0,1,2"),
        ("from,to\nA,B\nA,\nB,C".into(), "line 3 has a peg that is not"),
        ("disk,from,to\n1,0,\n2,0,\n1,1,".into(), "the column `to` is empty"),
        ("disk;from;to\r\n1;;1\r\n2;;2\r\n1;;2\r\n".into(), "the column `from` is empty"),
        ("from,to\nA,B\nA,C\nB,not C".into(), "line 4 has a peg that is not"),
        ("from,to\nA,B\nMove A to C\nB,C".into(), "line 3 is not worded"),
        ("disk,from,to\n1,A,B\nx,A,C\n1,B,C".into(), "line 3 is not worded"),
        ("{\"from\":1,\"to\":3}\n{\"from\":1,\"to".into(), "line 2 is not worded"),
        ("{\"from\":1,\"to\":3}\n{\"src\":1,\"dst\":3}".into(), "line 2 is not worded"),
        (r#"{"moves": [{"from": 1, "to": 3}]} "#.repeat(2), "line 1 is not worded"),
        ("Enter a number of disks from 1 to 3:".into(), "found no moves"),
        ("It goes from A to C in the end.".into(), "line 1 could be a move, but"),
        ("siirrä A -> C".into(), r#"--pattern "siirrä {from} -> {to}""#),
        ("1. 1 to 2\n2. 2 to 1\n3. 1 to 2".into(), r#"--pattern "{from} to {to}""#),
        ("[]\n[]\n[3, 2, 1]".into(), "found no moves"),
        ("1,NaN,1\n2,0,2\n1,1,2\n3,0,1".into(), "line"),
        ("A -> B\nMove A to B\nMove A to C\nMove B to C".into(), "line 1 is not worded"),
        ("1 2 1 3 2 3".into(), "found no moves"),
        ("1 3 1 2 3 2\n1 3 2 1 2 3".into(), "found no moves"),
        ("Moved 1 disks in 1 moves".into(), "found no moves"),
        ("How many disks? (1-3)".into(), "line 1 could be a move, but"),
        ("left\nright\nleft\nleft".into(), "directions"),
        ("1 left\n2 right\n1 left\n3 left".into(), "directions"),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]".into(), "Positions"),
        ("S -> A\nS -> D\nA -> D".into(), "the list has A, D, S\ntip: give the three pegs"),
        ("Src to Aux\nSrc to Dst\nAux to Dst".into(), "has Aux, Dst, Src"),
        (" \n\n".into(), "the input is empty"),
        ("\x7fELF\0\0".into(), "binary"),
    ] {
        let error = check(text.as_bytes(), None).expect_err(&text);
        assert!(error.contains(cause) && error.contains("\ntip: "), "{text:.80}\n{error}");
    }
}

/// What stands above the moves, their wording, and the pattern that a refusal has to offer.
const DOUBTFUL: [(&str, &str, &str); 10] = [
    ("", "Put on % the top disk of $", "Put on {to} the top disk of {from}"),
    ("", "$ till %", "{from} till {to}"),
    ("", "$ -> % (7 ms)", "{from} -> {to} ({_} ms)"),
    ("", "[7] $ -> %", "[{_}] {from} -> {to}"),
    ("", "$ to % via X", "{from} to {to}"),
    ("Lab B-A\n", "$-%", "^{from}-{to}"),
    ("Solving from A to C\n", "$ to %", "^{from} to {to}"),
    ("| Disk | To | From |\n|---|---|---|\n", "| @ | % | $ |", "| {disk} | {to} | {from}"),
    ("ziel;quelle\n", "%;$", "{to};{from}"),
    ("Move A to C\n", "disk @: $ to %", "disk {disk}: {from} to {to}"),
];

#[test]
fn refusal_offers_the_pattern_that_settles_it() {
    for (above, wording, pattern) in DOUBTFUL {
        let text = above.to_string() + &print(&solve(3, 0, 2), (wording, "\n"), PEGS[2], 1);
        let error = check(text.as_bytes(), Some(3)).expect_err(&text);
        assert!(error.contains(pattern), "{text}\n{error}");
        let outcome = check_with(text.as_bytes(), Some(3), &["--pattern", pattern]);
        assert_eq!(outcome, Ok(("shortest", 3, None)), "{text}");
    }
}

#[test]
fn pattern_reads_what_no_guess_does() {
    for (text, pattern) in [
        ("12 13 23", "{from}{to}"),
        ("1 2 1 3 2 3", "{from} {to}"),
        ("1 1 2 2 1 3\n1 2 3", "{disk} {from} {to}"),
        ("A B via C\nA C via B\nB C via A", "{from} {to} via {_}"),
        ("1st A B\n2nd A C\n3rd B C", "{_} {from} {to}"),
        ("0.25 s: A>B\n0.5 s: A>C\n1 s: B>C", "{_} s: {from}>{to}"),
        ("FROM\tA  TO\nB from A to C, from B to C", "from {from} to {to}"),
        ("Lab 2-1\n  1-2\n1-3\n\t2-3", "^{from}-{to}"),
    ] {
        let outcome = check_with(text.as_bytes(), None, &["--pattern", pattern]);
        assert_eq!(outcome, Ok(("shortest", 2, None)), "{text}");
    }
}

#[test]
fn wrong_pattern_is_refused_with_its_cause() {
    for (pattern, cause) in [
        ("{from} to", "lacks the hole {to}"),
        ("", "lacks the hole {from}"),
        ("{from} to {goal}", "has {goal}, and there is no such hole"),
        ("{from} {from} {to}", "has {from} twice"),
        ("{from} -> {to}", "matches no move in the input, which starts `A to C`"),
    ] {
        let error = check_with(b"A to C", None, &["--pattern", pattern]).expect_err(pattern);
        assert!(error.contains(cause), "{error}");
    }
}
