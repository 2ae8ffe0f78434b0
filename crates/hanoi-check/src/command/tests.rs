//! The reader and the verdict together, against a plain replay.

use hanoi_moves::{Move, PegNames, Reader};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::judgement::judge;

/// The disk, counted from 1, and the two pegs, counted from 0.
type Triple = (u32, usize, usize);

/// The verdict's name, the number of disks and the first illegal move.
type Outcome = (&'static str, u32, Option<u64>);

/// `#` is the step, `@` the disk, and `$` and `%` the pegs. Each has what goes between two moves.
const WORDINGS: [(&str, &str); 36] = [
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
    ("Déplacer le disque @ de $ à %", "\n"),
    ("Lege Scheibe @ von $ nach %\n-----", "\n"),
    ("Переложить диск @ со стержня $ на стержень %", "\n"),
    ("第#步：把@号盘从$移到%", "\n"),
];

const PEGS: [[&str; 3]; 6] = [
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["X", "Y", "Z"],
    ["Left", "Middle", "Right"],
];

const FRAMES: [(&str, &str); 5] = [
    ("", ""),
    ("Enter the number of disks: ", "\n"),
    ("\u{feff}=== Towers of Hanoi ===\n\n", "\n\nTotal number of moves: 31\n"),
    ("31\n", "\n"),
    ("moves = [\n", "\n]\n31\n"),
];

fn solve(n: u32, from: usize, to: usize) -> Vec<Triple> {
    if n == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [solve(n - 1, from, spare), vec![(n, from, to)], solve(n - 1, spare, to)].concat()
}

fn replay(moves: &[Triple], disks: u32, names_disks: bool) -> Outcome {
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

fn print(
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

fn check(input: &[u8], disks: Option<u32>) -> Result<Outcome, String> {
    let mut reader = Reader::new(input, &PegNames::usual()).map_err(|error| error.to_string())?;
    let judgement = judge(&mut reader, Move { from: 0, to: 2 }, false, disks)
        .map_err(|error| error.to_string())?;
    let foul = judgement.verdict.foul().map(|foul| foul.number);
    Ok((judgement.verdict.name(), judgement.puzzle.disks(), foul))
}

#[test]
fn every_notation_is_read_from_one_disk_up() {
    for wording in WORDINGS {
        for pegs in PEGS {
            for disks in [1, 2, 3, 5] {
                let text = print(&solve(disks, 0, 2), wording, pegs, 1);
                // One move shows too little for these: no repeats, and more than one reading.
                let is_open = wording.0.contains('\n')
                    || wording.0.starts_with("#,")
                    || pegs[0] == "a" && wording.0.contains(" a ");
                if disks > 1 || !is_open {
                    assert_eq!(
                        check(text.as_bytes(), None),
                        Ok(("shortest", disks, None)),
                        "{text}"
                    );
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
        "12 13 23",
        "1:AB\n2:AC\n1:BC",
        "A B A C B C",
        "A -> BA -> CB -> C",
        "01 02 12",
        "A: [2, 1]\nB: []\nC: []\nA -> B\nA -> C\nB -> C\nA: []\nB: []\nC: [2, 1]",
        "Moving 2 disks from A to C\nA B\nA C\nB C",
        "1 2\r1 3\r2 3",
        "A-B,A-C\nB-C",
        "1 2\t1 3\n2 3",
        "1 1 2 2 1 3\n1 2 3",
        "Solving from A to C\nA to B\nA to C\nB to C",
        "2 disks, from A to C using B\nfrom A to B\nfrom A to C\nfrom B to C",
        "Solving from A to C\nMove disk 1\nfrom A to B\nMove disk 2\nfrom A to C\nMove disk 1\nfrom B to C",
        "from,to\n0.0,1.0\n0.0,2.0\n1.0,2.0",
        r#"{"goal": {"from": 1, "to": 3}, "moves": [{"from": 1, "to": 2}, {"from": 1, "to": 3},
            {"from": 2, "to": 3}], "task": {"from": 1, "to": 3}}"#,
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
        ("1 A B\n3 A C", ("illegal", 3, Some(2))),
        ("disk number 1: A B\ndisk number 1: A C\ndisk number 1: B C", ("illegal", 2, Some(2))),
        ("disk_id=1 A B\ndisk_id=1 A C\ndisk_id=1 B C", ("illegal", 2, Some(2))),
        ("disk,to,from\n1,A,B\n2,A,C\n1,B,C", ("illegal", 2, Some(1))),
        ("1 A B\n0 A C\n1 B C", ("illegal", 2, Some(2))),
        ("[[1, 0, 2], [2, 0, 2], [1, 1, 2], [3, 0, 2], [1,", ("illegal", 2, Some(2))),
        ("from,to\nA,C\nA,C\nA,", ("illegal", 2, Some(2))),
        ("{\"from\":1,\"to\":3}\n{\"from\":1,\"to\":3}\n{\"fr", ("illegal", 2, Some(2))),
        ("A -> B (disk 1)\nA -> C (disk 1)\nB -> C (disk 1)", ("illegal", 2, Some(2))),
        ("Disk 1\nA to B\nDisk 1\nA to C\nDisk 1\nB to C", ("illegal", 2, Some(2))),
        ("Moving 2 disks from A to C\n(A, C); (A, C)", ("illegal", 2, Some(2))),
        ("AC\tAB\nAC\tBC", ("illegal", 3, Some(3))),
        ("2 -> 3\n2 -> 1", ("illegal", 1, Some(1))),
        ("1 -> 3\n3 -> 3", ("illegal", 1, Some(2))),
    ] {
        assert_eq!(check(text.as_bytes(), None), Ok(outcome), "{text}");
    }
}

#[test]
fn damage_and_ambiguity_are_refused_with_their_cause() {
    let moves = print(&solve(3, 0, 2), ("$ --> %", "\n"), PEGS[0], 1);
    let with = |old: &str, new: &str| moves.replacen(old, new, 1);
    for (text, cause) in [
        (with("2 --> 1", "2 -->"), "line 5 may be a damaged move: `2 -->`"),
        (with("2 --> 1", "2 to 1\x1b[2J\x07"), r"line 5 may be a damaged move: `2 to 1`"),
        (with("2 --> 1", " --> "), "stray punctuation before the move on line 6"),
        (with("2 --> 1", "2 --> 7"), "line 5 has a peg that is not one of 1, 2, 3: `2 --> 7`"),
        (with("2 --> 1", "-2 --> 1"), "line 5 has a peg"),
        (with("1 --> 3", "1 -> 3"), "line 1 may be a damaged"),
        (format!("{moves}\n3 -->"), "line 8 may be a damaged"),
        (format!("{moves} 2"), "line 7 may be a damaged"),
        (format!("{moves}\n{}", "and so on\n".repeat(7000)), "no move in the 20000 words"),
        (format!("{moves}{}", "\n".repeat(5 << 20)), "no word or number in 4 MiB"),
        (format!("{moves}\nStep 8: disk 1 goes from 1 to 3"), "line 8 may be a damaged"),
        (format!("n = 1\n1 --> 3\nn = 3\n{moves}"), "several solutions"),
        ("from A to goal\nfrom C to goal\nfrom B to goal".into(), "never changes"),
        ("disk,p,q\n1,A,B\n2,A,C\n1,B,C".into(), "don't say which peg is the start"),
        (
            r#"[{"p": "A", "q": "B"}, {"p": "A", "q": "C"}]"#.into(),
            "don't say which peg is the start",
        ),
        ("from,to\nA,B\nA,\nB,C".into(), "line 3 has a peg that is not"),
        ("{\"from\":1,\"to\":2}\n{\"from\":1,\"to".into(), "line 2 may be a damaged"),
        ("{\"from\":1,\"to\":2}\n{\"src\":1,\"dst\":3}".into(), "line 2 may be a damaged"),
        (r#"{"moves": [{"from": 1, "to": 3}]} "#.repeat(2), "several lists of moves"),
        ("Enter a number of disks from 1 to 3:".into(), "found no moves"),
        ("It goes from A to C in the end.".into(), "found no moves"),
        ("[]\n[]\n[3, 2, 1]".into(), "found no moves"),
        ("1,NaN,1\n2,0,2\n1,1,2\n3,0,1".into(), "line 1 may be a damaged"),
        (format!("{moves}\nMove disk 1 from 3 to 1"), "line 8 may be a damaged"),
        ("A -> B\nMove A to B\nMove A to C\nMove B to C".into(), "line 1 may be a damaged"),
        ("Moving 1 disks from A to C\nA B\n".into(), "line 2 may be a damaged"),
        ("Moving 1 disks from A to C\nC\tA\n".into(), "line 2 may be a damaged"),
        (
            "Move disk 1 from A to CMove disk 1 from A to C".into(),
            "found no moves, all worded alike",
        ),
        ("1 2 1 3 2 3".into(), "unbroken row of numbers"),
        ("1 3 1 2 3 2\n1 3 2 1 2 3".into(), "unbroken row of numbers"),
        ("Moved 1 disks in 1 moves".into(), "found no moves"),
        ("How many disks? (1-3)".into(), "found no moves"),
        ("left\nright\nleft\nleft".into(), "directions"),
        ("1 left\n2 right\n1 left\n3 left".into(), "directions"),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]".into(), "Positions"),
        ("S -> A\nS -> D\nA -> D".into(), "named A, D, S, and their order is not known"),
        ("Src to Aux\nSrc to Dst\nAux to Dst".into(), "give them with --pegs"),
        ("A B via C\nA C via B\nB C via A".into(), "more changes from move to move"),
        (" \n\n".into(), "the input is empty"),
        ("\x7fELF\0\0".into(), "binary"),
    ] {
        let error = check(text.as_bytes(), None).expect_err(&text);
        assert!(error.contains(cause) && error.contains("\ntip: "), "{text:.80}\n{error}");
    }
}

/// A header, a move's wording, and what follows each move. `*` stands for a position.
const CROWDED: [(&str, &str, &str); 16] = [
    ("", "$ --> %", "\n*"),
    ("", "Moved disk @ from $ to %", ". Now: *"),
    ("", "Move disk @ from $ to %", " ; # so far"),
    ("", "depth=#\n$ -> %", ""),
    ("| Disk | To | From |\n|---|---|---|\n", "| @ | % | $ |", ""),
    ("Step  From  To  Disk\n", "#  $  %  @", ""),
    ("", "{\"step\": #, \"move\": {\"to\": \"%\", \"from\": \"$\"}}", ""),
    ("Lab 3 part 1\n", "Move disk @ from $ to %", "\ncall hanoi(@, $, %, $)\n    return"),
    ("", "ring @: $ --> %", "   *"),
    ("", "$ -> %", "  // move #"),
    ("", "Move # of 99: disk @, $ --> %", "\n  |    |    |\n =1=  ==2==  |\n--1-- --2-- --3--\n"),
    ("", "lift @ from post$ to post%", "\nso far, so good"),
    ("to,step,from,disk,pegs\n", "%,#,$,@", ",\"*\""),
    ("Moves\nDisk ID;Target;Source\n", "@;%;$", ""),
    ("", "{\"disk\": @, \"end\": \"%\", \"start\": \"$\"", ", \"pegs\": \"*\"}"),
    ("{\"moves\": [\n", "{\"toPeg\": \"%\",\n \"fromPeg\": \"$\"", "},"),
];

/// A solution, and up to two changes to it.
fn lists() -> impl Strategy<Value = (u32, Vec<Triple>)> {
    let change = (0..5, any::<Index>(), (1..=5_u32, 0..3_usize, 0..3_usize));
    (3..=6_u32, prop::collection::vec(change, 0..=2)).prop_map(|(disks, changes)| {
        let mut moves = solve(disks, 0, 2);
        for (kind, place, random) in changes {
            let place = place.index(moves.len());
            let (disk, from, to) = moves[place];
            match kind {
                0 => moves[place] = random,
                1 => moves.push(random),
                2 => moves.truncate(place.max(5)),
                3 if moves.len() > 5 => _ = moves.remove(place),
                _ => _ = moves.splice(place..place, [(disk, from, to), (disk, to, from)]),
            }
        }
        (disks, moves)
    })
}

proptest! {
    // `.ci/slow` asks for more cases, through PROPTEST_CASES.
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), ..ProptestConfig::default() })]

    #[test]
    fn any_list_in_any_notation_gets_the_verdict_of_a_plain_replay(
        (disks, moves) in lists(),
        wording in select(&WORDINGS[..]),
        pegs in select(&PEGS[..]),
        (before, after) in select(&FRAMES[..]),
        first_disk in 0..=1_u32,
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let text = format!("{before}{}{after}", print(&moves, wording, pegs, first_disk));
        let outcome = check(text.replace('\n', line_end).as_bytes(), Some(disks));
        prop_assert_eq!(outcome, Ok(replay(&moves, disks, wording.0.contains('@'))), "{}", text);
    }

    #[test]
    fn several_moves_to_a_line_change_no_verdict(
        (disks, moves) in lists(),
        wording in select(&["$->%", "$ to %", "($, %)", "[@, $, %]", "Move disk @ from $ to %"][..]),
        between in select(&[" ", "\t", "; "][..]),
        width in 2..=4_usize,
        pegs in select(&PEGS[..]),
    ) {
        let lines: Vec<String> = moves.chunks(width).map(|line| print(line, (wording, between), pegs, 1)).collect();
        let text = lines.join("\n");
        prop_assert_eq!(check(text.as_bytes(), Some(disks)), Ok(replay(&moves, disks, wording.contains('@'))), "{}", text);
    }

    #[test]
    fn what_stands_between_or_beside_the_moves_changes_no_verdict(
        (disks, moves) in lists(),
        (header, wording, after) in select(&CROWDED[..]),
        pegs in select(&PEGS[..3]),
    ) {
        let positions = ["[3, 2] [] [1]", "[] [2] [3, 1]", "[1] [3] [2]", "[] [] [3, 2, 1]"];
        let text = print(&moves, (&format!("{wording}{after}"), "\n"), pegs, 1);
        let parts = text.split('*').zip(positions.iter().cycle()).map(|(part, position)| format!("{part}{position}"));
        let text = if after.contains('*') { parts.take(moves.len()).collect::<String>() + text.rsplit('*').next().unwrap() } else { text };
        let outcome = check(format!("{header}{text}").as_bytes(), Some(disks));
        prop_assert_eq!(outcome, Ok(replay(&moves, disks, wording.contains('@'))), "{}{}", header, text);
    }

    #[test]
    fn no_bytes_cause_a_panic_or_get_a_control_code_into_a_message(
        wording in select(&WORDINGS[..]),
        header in select(&["", "", "disk,from,to\n"][..]),
        pegs in select(&PEGS[..]),
        noise in prop::collection::vec((any::<Index>(), any::<u8>()), 1..30),
    ) {
        let mut bytes = (header.to_string() + &print(&solve(3, 0, 2), wording, pegs, 1)).into_bytes();
        for (place, byte) in noise {
            bytes.insert(place.index(bytes.len()), byte);
        }
        let message = check(&bytes, None).err().unwrap_or_default();
        prop_assert!(!message.replace('\n', "").contains(char::is_control), "{:?}", message);
    }
}
