//! What a call shows of the results that come back to it, and what the quiz asks about them.

use hanoi_scenes::Walkthrough;
use pretty_assertions::assert_eq;

use crate::run::{run, scenes};

/// Returns each expression that the calls which `main` makes go through.
fn expressions(code: &str) -> Vec<String> {
    let run = run(code);
    let scenes = scenes(&Walkthrough::new(&run, None));
    let frames = scenes.iter().filter_map(|scene| scene.frames.get(1));
    let mut all: Vec<String> = frames.map(|frame| frame.expression.clone()).collect();
    all.retain(|expression| !expression.is_empty());
    all.dedup();
    all
}

#[test]
fn each_result_and_each_constant_value_is_put_in() {
    let code = "
        fn fib(n: u32) -> u32 { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }
        fn less(list: &[i32]) -> i32 { if list.is_empty() { -1 } else { list[0] - less(&list[1..]) } }
        fn twice(n: u32) -> u32 { if n > 0 { twice(twice(n - 1)) } else { 0 } }
        fn main() { fib(4); less(&[5]); twice(1); }";
    let expected = [
        "= fib(3) + fib(2)",
        "= 2 + fib(2)",
        "= 2 + 1",
        "= 5 - less([])",
        "= 5 - (-1)",
        "= twice(twice(0))",
        "= twice(0)",
        "= 0",
    ];
    assert_eq!(expressions(code), expected);
}

#[test]
fn nothing_is_put_in_that_can_change_or_that_another_round_has_given() {
    let code = "
        fn bump(count: &mut u32) -> u32 { *count += 1; *count }
        fn changing(count: &mut u32) -> u32 { *count + bump(count) }
        fn odd(n: u32) -> bool { n % 2 == 1 }
        fn rounds() { for n in 1..3 { let _both = (n == 1 && odd(n)) || odd(9); } }
        struct Leaf;
        impl Clone for Leaf { fn clone(&self) -> Leaf { Leaf } }
        fn copy(list: Vec<Leaf>) -> Vec<Leaf> { list.clone() }
        fn main() { changing(&mut 0); rounds(); copy(vec![Leaf]); }";
    let expected = [
        "= *count + bump(count)",
        "= *count + 1",
        "let _both = (1 == 1 && odd(1)) || odd(9)",
        "let _both = (1 == 1 && true) || odd(9)",
        "let _both = (2 == 1 && odd(2)) || odd(9)",
        "let _both = (2 == 1 && odd(2)) || true",
    ];
    assert_eq!(expressions(code), expected);
}

#[test]
fn result_keeps_its_place_and_its_meaning_among_other_code() {
    let code = r#"
        fn id(n: u32) -> u32 { n }
        fn upto(n: u32) -> std::ops::Range<u32> { 0..n }
        fn tight() -> u32 { 8/id(2) }
        fn range() -> usize { upto(2).len() }
        fn named(n: u32) -> String { format!("{n}", n = id(n)) }
        fn branch() -> u32 { id(1) + if true { 2 } else { 3 } + id(4) }
        fn main() { tight(); range(); named(5); branch(); }"#;
    let all = expressions(code);
    for last in [
        "= 8/2",
        "= (0..2).len()",
        r#"= format!("{n}", n = 5)"#,
        "= 1 + if true { 2 } else { 3 } + 4",
    ] {
        assert!(all.contains(&last.to_string()), "{last} in {all:?}");
    }
}

#[test]
fn quiz_asks_for_a_result_before_a_variable_shows_it() {
    let run = run("
        fn seven() -> u32 {
            let mut sum = 3;
            sum += 4;
            sum
        }
        fn main() { seven(); }");
    let scenes = scenes(&Walkthrough::new(&run, None));
    let asked = scenes.iter().filter(|scene| scene.question.is_some());
    assert_eq!(Vec::from_iter(asked.map(|scene| &scene.narration)), ["Now sum=7. Line 5 is next."]);
}
