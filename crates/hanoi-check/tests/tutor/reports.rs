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
fn report_has_the_wrong_line_the_rule_the_towers_a_diff_and_a_question() {
    let report = on_text((RIGHT.0, |pegs| pegs, RIGHT.2)).unwrap_err().to_string();
    let expected = r#"error[first-call]: your code behaves as if its first call passed (fr, to, h)
Move 2, 1 --> 3, breaks a rule: disk 2 may not lie on the smaller disk 1.
   │      │      │      from line 1: < yours, > expected
   │      │      │      <"1 --> 3\n"
►██2██◄   │     █1█     >"1 --> 2\n"
 ──1──  ──2──  ──3──     "1 --> 3\n"
                         "2 --> 3\n"
think: Before the largest disk can move, where must the smaller ones be? Which
  peg is the goal of that smaller problem, and which is its spare?
"#;
    assert_eq!(anstream::adapter::strip_str(&report).to_string(), expected);
}

#[test]
fn constant_in_place_of_a_peg_is_shown() {
    let verdict = on_text((RIGHT.0, RIGHT.1, |[fr, to, _]| [2, to, fr]));
    says(verdict, &["second-call"], &["passed (2, to, fr)", "where are the smaller"]);
}

#[test]
fn swapped_calls_are_given_as_a_tie() {
    let phrases =
        ["order: second call, own move, first call", "or else as if its first", "and as if"];
    says(
        on_text((RIGHT.0, RIGHT.2, RIGHT.1)),
        &["step-order", "first-call", "second-call"],
        &phrases,
    );
}

#[test]
fn mixed_up_lectures_are_the_wrong_goal() {
    let verdict =
        Exam::default().check_text("hanoi", &|n, fr, h, to| recurse(RIGHT, n, [fr, to, h]));
    says(verdict, &["wrong-goal"], &["took the spare peg for the goal", "The two lectures order"]);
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
    says(on_text((|_, _| "fr --> to\n".into(), RIGHT.1, RIGHT.2)), &["format"], &["can't be read"]);
    says(
        on_text((|fr, to| format!("{to}{fr}"), RIGHT.1, RIGHT.2)),
        &["middle-move"],
        &["`to` to `fr`"],
    );
}

#[test]
fn empty_text_and_a_stray_digit_are_explained() {
    let printing = on_text((|_, _| String::new(), RIGHT.1, RIGHT.2));
    says(printing, &["missing-step"], &["Moves that it only prints don't count"]);
    let stray = on_text((|fr, to| format!("{fr}{to}{fr}{to}7"), RIGHT.1, RIGHT.2));
    says(stray, &["format"], &["can't be read"]);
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
fn function_for_one_size_has_its_wrong_step_named() {
    let check = |solver: &dyn Fn(u8, u8, u8) -> String| {
        Exam::default().check_one_size(3, &|_, _, _| "three_disks".into(), solver)
    };
    let part = |n: u32, pegs: [u8; 3]| recurse(RIGHT, n, pegs);
    let steps = |first: u32, second: [u8; 3], [fr, to, h]: [u8; 3]| {
        [part(first, [fr, h, to]), part(1, [fr, to, h]), part(2, second)].concat()
    };
    assert!(check(&|fr, to, h| steps(2, [h, to, fr], [fr, to, h])).is_ok());
    says(
        check(&|fr, to, h| steps(2, [h, fr, to], [fr, to, h])),
        &["second-call"],
        &["(h, fr, to)"],
    );
    says(
        check(&|fr, to, h| steps(1, [h, to, fr], [fr, to, h])),
        &["first-call"],
        &["number of disks"],
    );
    says(
        check(&|fr, to, h| steps(0, [h, to, fr], [fr, to, h])),
        &["first-call", "missing-step"],
        &[],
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
fn skipping_past_the_base_case_is_endless_recursion_when_either_call_could_be_to_blame() {
    let verdict = Exam::default().check_text("hanoi", &|n, fr, to, h| match n {
        1 => recurse(RIGHT, 1, [fr, to, h]),
        _ => panic!("attempt to subtract with overflow"),
    });
    says(verdict, &["endless-recursion"], &["went below 0"]);
}

#[test]
fn report_on_towers_quotes_the_call_in_lecture_2s_order_and_names_the_missing_step() {
    fn solve(n: u32, [src, spr, dst]: [&mut Tower; 3], flaw: &str) -> Result<(), RuleError> {
        if n > 1 && flaw == "unchanged pegs" {
            solve(n - 1, [src, spr, dst], flaw)?;
        }
        dst.place_ring(src.take_ring()?)?;
        if n > 1 { solve(n - 1, [spr, src, dst], flaw) } else { Ok(()) }
    }
    let check =
        |flaw: &str| Exam::default().check_towers("hanoi", &|n, a, b, c| solve(n, [a, b, c], flaw));
    says(check("unchanged pegs"), &["first-call"], &["its first call passed (src, spr, dst)"]);
    says(check("no first call"), &["missing-step"], &["its first call were missing"]);
}
