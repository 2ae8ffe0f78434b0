//! Makes the calls that are listed at the end, smallest first, and compares their outcomes.
//!
//! `hanoi-course add` has written this test. To change it, add the exercise's file again.

#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(unused, clippy::all, reason = "the same code is written for any signature")]

use hanoi_check::tutor::{self, recorded};

hanoi_check::cap_memory!();

#[test]
fn each_call_has_the_right_outcome() {
    tutor::examine(|exam| {
        RECORDED_CALLS.check(exam)?;
        exam.require_recursion("sierpinski")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "sierpinski",
        parameters: &[
            recorded::Parameter { name: "level", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u32> },
        ],
        call: |values| {
            let mut argument_0: u32 = recorded::part::<ThisTest, _>(values, 0)?;
            let result: Vec<String> = ex69::sierpinski(argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#################################"
0	sierpinski	0	["#"]
2	sierpinski	1	["#.", "##"]
3	sierpinski	2	["#...", "##..", "#.#.", "####"]
4	sierpinski	3	["#.......", "##......", "#.#.....", "####....", "#...#...", "##..##..", "#.#.#.#.", "########"]
5	sierpinski	4	["#...............", "##..............", "#.#.............", "####............", "#...#...........", "##..##..........", "#.#.#.#.........", "########........", "#.......#.......", "##......##......", "#.#.....#.#.....", "####....####....", "#...#...#...#...", "##..##..##..##..", "#.#.#.#.#.#.#.#.", "################"]
6	sierpinski	5	["#...............................", "##..............................", "#.#.............................", "####............................", "#...#...........................", "##..##..........................", "#.#.#.#.........................", "########........................", "#.......#.......................", "##......##......................", "#.#.....#.#.....................", "####....####....................", "#...#...#...#...................", "##..##..##..##..................", "#.#.#.#.#.#.#.#.................", "################................", "#...............#...............", "##..............##..............", "#.#.............#.#.............", "####............####............", "#...#...........#...#...........", "##..##..........##..##..........", "#.#.#.#.........#.#.#.#.........", "########........########........", "#.......#.......#.......#.......", "##......##......##......##......", "#.#.....#.#.....#.#.....#.#.....", "####....####....####....####....", "#...#...#...#...#...#...#...#...", "##..##..##..##..##..##..##..##..", "#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.", "################################"]
"#################################);
