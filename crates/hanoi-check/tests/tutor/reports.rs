//! What reports say, beyond the name of the mistake.

use std::mem;

use hanoi_check::Report;
use hanoi_check::tutor::{Exam, Rules};
use hanoi_towers::{BrokenRule, Ring, RuleError, Tower};
use pretty_assertions::assert_eq;

use crate::{names, text};

/// How a recursion words a move, and which pegs it passes to its first and second call.
type Places = (fn(u8, u8) -> String, fn([u8; 3]) -> [u8; 3], fn([u8; 3]) -> [u8; 3]);

const RIGHT: Places =
    (|fr, to| format!("{fr} --> {to}\n"), |[fr, to, h]| [fr, h, to], |[fr, to, h]| [h, to, fr]);

fn recurse(places @ (word, first, second): Places, n: u32, pegs: [u8; 3]) -> String {
    if n == 0 {
        return String::new();
    }
    let (before, after) =
        (recurse(places, n - 1, first(pegs)), recurse(places, n - 1, second(pegs)));
    before + word(pegs[0], pegs[1]).as_str() + after.as_str()
}

fn on_text(places: Places) -> Result<(), Report> {
    Exam::default().check_text("hanoi", &|n, fr, to, h| recurse(places, n, [fr, to, h]))
}

#[track_caller]
fn says(verdict: Result<(), Report>, expected_names: &[&str], phrases: &[&str]) {
    assert_eq!(names(&verdict), expected_names);
    let text = text(&verdict.unwrap_err()).replace('\n', " ");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in: {text}");
    }
}

#[test]
fn report_has_the_rule_the_towers_a_diff_and_a_question() {
    let report = on_text((RIGHT.0, |pegs| pegs, RIGHT.2)).unwrap_err().to_string();
    let expected = r#"error[illegal-move]: move 2, 1 --> 3, breaks a rule: disk 2 may not lie on the
  smaller disk 1
   │      │      │      from line 1: < yours, > expected
   │      │      │      <"1 --> 3\n"
►██2██◄   │     █1█     >"1 --> 2\n"
 ──1──  ──2──  ──3──     "1 --> 3\n"
                         "2 --> 3\n"
think: Follow the moves by hand. Which is the first that you would not make?
"#;
    assert_eq!(anstream::adapter::strip_str(&report).to_string(), expected);
}

#[test]
fn mixed_up_lectures_are_the_wrong_goal() {
    let verdict =
        Exam::default().check_text("hanoi", &|n, fr, h, to| recurse(RIGHT, n, [fr, to, h]));
    says(verdict, &["wrong-goal"], &["ends on peg 2, and not on peg 3"]);
}

#[test]
fn huge_answer_is_too_long_without_being_read() {
    let text =
        |_, fr, to, h| format!("{fr} --> {h}\n{h} --> {to}\n{to} --> {fr}\n").repeat(4 << 20);
    says(Exam::default().check_text("hanoi", &text), &["too-long"], &["bytes of text, where 8"]);
    let moves = [(1, 2), (2, 1)].repeat(20_000_000);
    says(Rules::tower(1, 1, 3).judge(&moves), &["too-long"], &["40000000 moves"]);
}

#[test]
fn other_wording_is_format_unless_the_moves_are_wrong_too() {
    let wordings: [fn(u8, u8) -> String; 4] = [
        |fr, to| format!("{fr} -> {to}\n"),
        |fr, to| format!("{fr} --> {to}"),
        |fr, to| format!("{fr} --> {to}\r\n\n"),
        |fr, to| format!("disk 1 from {fr} to {to}\n"),
    ];
    for word in wordings {
        says(on_text((word, RIGHT.1, RIGHT.2)), &["format"], &["the moves are right"]);
    }
    says(
        on_text((|_, _| "fr --> to\n".into(), RIGHT.1, RIGHT.2)),
        &["wrong-value"],
        &["can't be read"],
    );
    says(
        on_text((|fr, to| format!("{to}{fr}"), RIGHT.1, RIGHT.2)),
        &["illegal-move"],
        &["3 --> 1"],
    );
}

#[test]
fn other_wording_does_not_hide_a_wrong_recursion() {
    let verdict = on_text((|fr, to| format!("{fr} -> {to}\n"), |pegs| pegs, RIGHT.2));
    says(verdict, &["illegal-move"], &["move 2"]);
}

#[test]
fn empty_text_and_a_stray_digit_are_explained() {
    let printing = on_text((|_, _| String::new(), RIGHT.1, RIGHT.2));
    says(printing, &["unsolved"], &["the empty text"]);
    let stray = on_text((|fr, to| format!("{fr}{to}{fr}{to}7"), RIGHT.1, RIGHT.2));
    says(stray, &["wrong-value"], &["can't be read"]);
}

#[test]
fn table_of_small_answers_gets_the_plain_facts() {
    let table =
        |n: u32, fr: u8, to: u8, h: u8| recurse(RIGHT, if n < 10 { n } else { 0 }, [fr, to, h]);
    says(
        Exam::default().check_text("hanoi", &table),
        &["unsolved"],
        &["no move is made", "[10, 9, 8"],
    );
}

#[test]
fn shortcuts_on_towers_fail() {
    type Solver = fn(u32, &mut Tower, &mut Tower, &mut Tower) -> Result<(), RuleError>;
    let cases: [(Solver, &str, &str); 11] = [
        (
            |_, src, _, dst| dst.place_ring(Ring::new(src.take_ring()?.size() + 1)),
            "shortcut",
            "a ring 2 is placed",
        ),
        (
            |_, src, spr, dst| {
                mem::swap(src, spr);
                dst.place_ring(spr.take_ring()?)
            },
            "shortcut",
            "without a take and a place",
        ),
        (
            |_, src, spr, dst| {
                dst.place_ring(src.take_ring()?)?;
                spr.take_ring().map(drop)
            },
            "illegal-move",
            "move 2, from peg 2, breaks",
        ),
        (
            |_, src, _, dst| {
                mem::swap(src, dst);
                Ok(())
            },
            "shortcut",
            "without a take and a place",
        ),
        (|n, _, _, dst| dst.place_ring(Ring::new(n)), "shortcut", "never taken"),
        (|_, src, _, _| Tower::new().place_ring(src.take_ring()?), "shortcut", "a fourth tower"),
        (|_, src, _, _| src.take_ring().map(drop), "tower-state", "ring 1 is taken, but never"),
        (
            |n, src, _, dst| {
                let rings: Result<Vec<Ring>, RuleError> = (0..n).map(|_| src.take_ring()).collect();
                rings?.into_iter().rev().try_for_each(|ring| dst.place_ring(ring))
            },
            "two-rings-in-hand",
            "ring 1 is still in hand",
        ),
        (
            |n, src, spr, dst| {
                hanoi_towers::hanoi(n - 1, src, dst, spr)?;
                mem::swap(spr, dst);
                spr.place_ring(src.take_ring()?)?;
                mem::swap(spr, dst);
                hanoi_towers::hanoi(n - 1, spr, src, dst)
            },
            "shortcut",
            "without a take and a place",
        ),
        (
            |_, src, spr, dst| hanoi_towers::hanoi(src.sizes().len() as u32, src, spr, dst),
            "tower-state",
            "not above larger rings",
        ),
        (
            |n, src, spr, dst| {
                hanoi_towers::hanoi(n, src, spr, dst).and(Err(BrokenRule::EmptyTower.into()))
            },
            "wrong-value",
            "the result is an error",
        ),
    ];
    for (solver, name, phrase) in cases {
        says(Exam::default().check_towers("hanoi", &solver), &[name], &[phrase]);
    }
}

#[test]
fn referee_names_each_rule_and_accepts_any_shortest_solution() {
    let rules = Rules::tower(2, 1, 3);
    says(rules.judge(&[(1, 4)]), &["illegal-move"], &["move 1, 1 --> 4", "there is no peg 4"]);
    says(rules.judge(&[(0, 1)]), &["illegal-move"], &["there is no peg 0"]);
    says(rules.judge(&[(1, 1)]), &["illegal-move"], &["must go to another peg"]);
    says(rules.judge(&[(1, 2), (3, 1)]), &["illegal-move"], &["move 2", "peg 3 has no disk"]);
    says(rules.judge(&[(1, 2), (1, 3)]), &["unsolved"], &["after move 2"]);
    says(rules.judge(&[(1, 3), (3, 2), (1, 3), (2, 3)]), &["too-long"], &["in 4 moves and not 3"]);

    let four_pegs = rules.with_four_pegs();
    assert!([2, 4].iter().all(|&via| four_pegs.judge(&[(1, via), (1, 3), (via, 3)]).is_ok()));
}

#[test]
fn wrong_answer_for_no_disks_is_zero_disks() {
    says(
        Exam::default().check_no_disks("count(0)", || 1, 0),
        &["zero-disks"],
        &["returns 1, and not 0"],
    );
    says(Exam::default().check_no_disks("count(0)", || todo!(), 0), &["not-started"], &[]);
}

#[test]
fn one_move_too_many_is_too_long() {
    let detour = |n: u32, fr: u8, to: u8, h: u8| match n {
        1 => vec![(fr, h), (h, to)],
        _ => vec![(fr, to); 2],
    };
    let report = Exam::default().check_moves("moves", &detour);
    says(report, &["too-long"], &["in 2 moves and not 1"]);

    let on_towers = Exam::default().check_towers("hanoi", &|n, src, spr, dst| {
        spr.place_ring(src.take_ring()?)?;
        hanoi_towers::hanoi(n, spr, src, dst).map(|()| assert_eq!(n, 1))
    });
    says(on_towers, &["too-long"], &["in 2 moves and not 1"]);
}

#[test]
fn long_values_are_told_apart_by_the_place_where_they_differ() {
    #[derive(Debug, PartialEq)]
    struct Node {
        key: &'static str,
        children: Vec<Node>,
    }
    let node = |key: &'static str, children: Vec<Node>| Node { key, children };
    let tree = |last: Vec<Node>| node("a, [", vec![node("b", vec![]), node("c", last)]);
    let check = |yours: Node, right: Node| Exam::default().check_value(1, "f()", || yours, right);
    let with = |key: &'static str| tree(vec![node(key, vec![])]);
    says(
        check(with("x"), with("y")),
        &["wrong-value"],
        &[r#""x" at `.children[1].children[0].key`"#, r#""y""#],
    );
    says(
        check(tree(vec![]), with("y")),
        &["wrong-value"],
        &["has nothing at `.children[1].children[0]`"],
    );
    says(
        Exam::default().check_value(1, "f()", || [1, 2], [2, 1]),
        &["wrong-value"],
        &["[1, 2], and not [2, 1]"],
    );
}
