//! Generated lists, right and wrong, in generated wordings and with stray lines among them.

use hanoi_moves::{List, Pattern, PegNames};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::command::tests::{PEGS, Triple, WORDINGS, check, check_with, print, replay, solve};

const BEFORE: [&str; 14] = [
    "",
    "",
    "",
    "Move ",
    "Move disk @ ",
    "Step #: ring @, ",
    "#. ",
    "@ ",
    "@: ",
    "[~] ",
    "Scheibe @ ",
    "siirrä @ ",
    "(",
    "t=~ disk @ ",
];

const BETWEEN: [&str; 16] = [
    "$ -> %",
    "$ --> %",
    "$=>%",
    "$ %",
    "$,%",
    "$-%",
    "$ to %",
    "from $ to %",
    "from peg $ onto peg %",
    "to % from $",
    "% <- $",
    "from $ (source) to % (target)",
    "% (target), $ (source)",
    "$ till %",
    "on % the top disk of $",
    "von $ nach %",
];

const AFTER: [&str; 10] = ["", "", "", "", ".", ")", " (~ ms)", " ok", " // step #", " [~]"];

/// None of these lines is a move. `$` and `%` are the outer pegs, and `@` is the number of disks.
const NO_MOVES: [&str; 16] = [
    "Towers of Hanoi",
    "Lab 2-1",
    "Lab 3 part 1",
    "Solving @ disks",
    "Move @ disks from $ to %",
    "Enter n (1-3): @",
    "n = @",
    "Goal: $ -> %",
    "Done.",
    "Took 2 ms",
    "// now the big one",
    "-----",
    "[3, 2] [] [1]",
    "hanoi(@, $, %)",
    "@",
    "Group 1, 2",
];

/// A move in other words than the rest of its list.
const REWORDED: [&str; 5] = [
    "Move the largest disk from $ to %",
    "last: $ -> %",
    "then $ to %",
    "Finally move disk @ from $ to %",
    "$ > %",
];

const FRAMES: [(&str, &str); 5] = [
    ("", ""),
    ("Enter the number of disks: ", "\n"),
    ("\u{feff}=== Towers of Hanoi ===\n\n", "\n\nTotal number of moves: 31\n"),
    ("31\n", "\n"),
    ("moves = [\n", "\n]\n"),
];

/// A header, a move's wording, and what follows each move. `*` stands for a position.
const CROWDED: [(&str, &str, &str); 15] = [
    ("", "$ --> %", "\n*"),
    ("", "Moved disk @ from $ to %", ". Now: *"),
    ("", "Move disk @ from $ to %", " ; # so far"),
    ("", "depth=#\n$ -> %", ""),
    ("Step  From  To  Disk\n", "#  $  %  @", ""),
    ("", "{\"step\": #, \"move\": {\"to\": \"%\", \"from\": \"$\"}}", ""),
    ("Lab 3 part 1\n", "Move disk @ from $ to %", "\ncall hanoi(@, A, C, B)\n    return"),
    ("", "ring @: $ --> %", "   *"),
    ("", "$ -> %", "  // move #"),
    ("", "Move # of 99: disk @, $ --> %", "\n  |    |    |\n =1=  ==2==  |\n--1-- --2-- --3--\n"),
    ("", "lift @ from post$ to post%", "\nso far, so good"),
    ("to,step,from,disk,pegs\n", "%,#,$,@", ",\"*\""),
    ("Moves\nDisk ID;Target;Source\n", "@;%;$", ""),
    ("", "{\"disk\": @, \"end\": \"%\", \"start\": \"$\"", ", \"pegs\": \"*\"}"),
    ("{\"moves\": [\n", "{\"toPeg\": \"%\",\n \"fromPeg\": \"$\"", "},"),
];

/// What a wording is put together from. Some words are made of pegs' names, and some signs mean
/// something to a shell. `€` and `‰` stand for `$` and `%` themselves.
const PIECES: [&str; 44] = [
    " ", " ", " ", " ", ", ", ",", ": ", ".", "-", "(", ")", "[", "]", "'", "\"", "“", "!", "\\",
    "`", "€", "‰", "^", " -> ", " from ", " to ", " de la ", " a la ", " al ", " l'", " z ",
    " ab ", " ma ", " a ", " I ", "disk", "tower", "Move ", " left ", " toA ", "é", "从", "@", "#",
    " 7 ",
];

/// `.ci/slow` asks for more cases, through PROPTEST_CASES.
fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A solution for at least `fewest` disks, and up to two changes to it.
fn lists(fewest: u32) -> impl Strategy<Value = (u32, Vec<Triple>)> {
    let change = (0..5, any::<Index>(), (1..=5_u32, 0..3_usize, 0..3_usize));
    (fewest..=5, prop::collection::vec(change, 0..=2)).prop_map(|(disks, changes)| {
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

/// `cargo test -p hanoi-check --lib any_wording -- --nocapture` prints the share that is refused.
#[test]
fn list_in_any_wording_with_stray_lines_is_judged_rightly_or_refused() {
    let wording = (select(&BEFORE[..]), select(&BETWEEN[..]), select(&AFTER[..]));
    let stray = prop::option::weighted(0.5, (select(&NO_MOVES[..]), 0..3, any::<Index>()));
    let reworded = prop::option::weighted(0.15, (select(&REWORDED[..]), any::<Index>()));
    let cases = (lists(1), wording, select(&PEGS[..]), stray, reworded, any::<[u8; 7]>());
    let count = 2 * config().cases;
    let mut runner = TestRunner::new(config());
    let mut wrong = Vec::new();
    let mut refused = 0;
    for _ in 0..count {
        let ((disks, moves), (before, between, after), pegs, stray, reworded, times) =
            cases.new_tree(&mut runner).unwrap().current();
        let wording = [before, between, after].concat();
        let text = print(&moves, (&wording, "\n"), pegs, 1);
        let with_time = |(line, time): (&str, &u8)| line.replace('~', &(time % 10).to_string());
        let mut lines: Vec<String> =
            text.lines().zip(times.iter().cycle()).map(with_time).collect();
        let mut expected = vec![replay(&moves, disks, wording.contains('@'))];
        if let Some((other, place)) = reworded {
            let place = place.index(moves.len());
            lines[place] = print(&moves[place..=place], (other, ""), pegs, 1);
            // A wrong number for the disk may be just what the other words leave out or put in.
            expected.extend([replay(&moves, disks, false), replay(&moves, disks, true)]);
        }
        if let Some((line, side, place)) = stray {
            let place = [0, lines.len(), place.index(lines.len())][side as usize];
            lines.insert(place, print(&[(disks, 0, 2)], (line, ""), pegs, 1));
        }
        let text = lines.join("\n");
        match check(text.as_bytes(), Some(disks)) {
            Ok(outcome) if expected.contains(&outcome) => {}
            Ok(outcome) => {
                wrong.push(format!("{text:?} is {outcome:?}, and not {:?}", expected[0]))
            }
            Err(_) => refused += 1,
        }
    }
    println!("{refused} of {count} lists are refused");
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong.join("\n"));
    assert!(5 * refused < 3 * count, "{refused} of {count} are refused");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn pattern_gives_the_verdict_of_a_plain_replay(
        (disks, moves) in lists(1),
        wording in (select(&BEFORE[..]), select(&BETWEEN[..]), select(&AFTER[..])),
        between in select(&["\n", "\r\n", "\nDone.\n", " ; "][..]),
        pegs in select(&PEGS[..]),
    ) {
        let wording = [wording.0, wording.1, wording.2].concat();
        let text = print(&moves, (&wording, between), pegs, 1).replace('~', "2");
        let holes = wording.replace(['#', '~'], "{_}").replace('@', "{disk}");
        let pattern = holes.replace('$', "{from}").replace('%', "{to}");
        let outcome = check_with(text.as_bytes(), Some(disks), &["--pattern", &pattern, "--pegs", &pegs.join(",")]);
        prop_assert_eq!(outcome, Ok(replay(&moves, disks, wording.contains('@'))), "{}", text);
    }

    #[test]
    fn proposed_pattern_matches_the_line_that_it_came_from(
        pieces in prop::array::uniform3(prop::collection::vec(select(&PIECES[..]), 0..4)),
        pegs in select(&PEGS[..]),
        disks in 1..=3_u32,
    ) {
        let [before, between, after] = pieces.map(|part| part.concat());
        let wording = format!("{before} $ {between} % {after}");
        let text = print(&solve(disks, 0, 2), (&wording, "\n"), pegs, 1);
        let text = text.replace('€', "$").replace('‰', "%");
        let readings = match List::open(text.as_bytes())?.readings(None, &PegNames::usual()) {
            Ok(readings) => readings,
            Err(error) => {
                // A refusal blames no pattern. Where "from" and "to" are plain, there is none.
                prop_assert!(!error.to_string().contains("the pattern"), "{}\n{}", text, error);
                let is_plain = before.ends_with(" from ") && between == " to ";
                prop_assert!(!is_plain || disks < 3, "{}\n{}", text, error);
                return Ok(());
            }
        };
        for reading in readings {
            let flag = reading.pattern().unwrap().flag();
            let quoted = flag.strip_prefix("--pattern \"").unwrap().strip_suffix('"').unwrap();
            prop_assert!(!quoted.contains(['"', '“', '$', '%', '!', '\\', '`']), "{}", flag);
            let pasted = Pattern::parse(quoted)?;
            prop_assert_eq!(Some(&pasted), reading.pattern());
            let again = List::open(text.as_bytes())?.readings(Some(&pasted), &[reading.pegs])?;
            prop_assert_eq!(&again[0].example, &reading.example);
        }
    }

    #[test]
    fn ordinary_list_needs_no_flag(
        (disks, moves) in lists(3),
        wording in select(&WORDINGS[..]),
        pegs in select(&PEGS[..]),
        (before, after) in select(&FRAMES[..]),
        first_disk in 0..=1_u32,
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let first_disk = if moves[0].0 == 1 { first_disk } else { 1 };
        let text = format!("{before}{}{after}", print(&moves, wording, pegs, first_disk));
        judges(&text.replace('\n', line_end), disks, &moves, wording.0)?;
    }

    #[test]
    fn several_moves_to_a_line_change_no_verdict(
        (disks, moves) in lists(3),
        wording in select(&["$->%", "$ to %", "($, %)", "[@, $, %]", "Move disk @ from $ to %"][..]),
        between in select(&[" ", "\t", "; "][..]),
        width in 2..=4_usize,
        pegs in select(&PEGS[..]),
    ) {
        let lines: Vec<String> = moves.chunks(width).map(|line| print(line, (wording, between), pegs, 1)).collect();
        judges(&lines.join("\n"), disks, &moves, wording)?;
    }

    #[test]
    fn what_stands_between_or_beside_the_moves_changes_no_verdict(
        (disks, moves) in lists(3),
        (header, wording, after) in select(&CROWDED[..]),
        pegs in select(&PEGS[..3]),
    ) {
        let positions = ["[3, 2] [] [1]", "[] [2] [3, 1]", "[1] [3] [2]", "[] [] [3, 2, 1]"];
        let mut text = print(&moves, (&format!("{wording}{after}"), "\n"), pegs, 1);
        for position in positions.iter().cycle().take(moves.len()) {
            text = text.replacen('*', position, 1);
        }
        judges(&format!("{header}{text}"), disks, &moves, wording)?;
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

/// Only a list that starts wrongly may be refused: nothing else shows which number is the disk.
fn judges(text: &str, disks: u32, moves: &[Triple], wording: &str) -> Result<(), TestCaseError> {
    let outcome = check(text.as_bytes(), Some(disks));
    if outcome.is_ok() || !wording.contains('@') || moves.starts_with(&solve(disks, 0, 2)[..5]) {
        prop_assert_eq!(outcome, Ok(replay(moves, disks, wording.contains('@'))), "{}", text);
    }
    Ok(())
}
