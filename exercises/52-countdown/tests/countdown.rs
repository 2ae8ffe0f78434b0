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
        exam.require_recursion("countdown")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "countdown",
        parameters: &[
            recorded::Parameter { name: "n", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u32> },
        ],
        call: |values| {
            let mut argument_0: u32 = recorded::part::<ThisTest, _>(values, 0)?;
            let result: String = ex52::countdown(argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	countdown	0	"go"
2	countdown	1	"1 go"
3	countdown	2	"2 1 go"
4	countdown	3	"3 2 1 go"
5	countdown	4	"4 3 2 1 go"
6	countdown	5	"5 4 3 2 1 go"
7	countdown	6	"6 5 4 3 2 1 go"
8	countdown	7	"7 6 5 4 3 2 1 go"
9	countdown	8	"8 7 6 5 4 3 2 1 go"
10	countdown	9	"9 8 7 6 5 4 3 2 1 go"
11	countdown	10	"10 9 8 7 6 5 4 3 2 1 go"
12	countdown	11	"11 10 9 8 7 6 5 4 3 2 1 go"
13	countdown	12	"12 11 10 9 8 7 6 5 4 3 2 1 go"
31	countdown	30	"30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	29	"29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	28	"28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	27	"27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	26	"26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	25	"25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	24	"24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	23	"23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	22	"22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	21	"21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	20	"20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	19	"19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	18	"18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	17	"17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	16	"16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	15	"15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	14	"14 13 12 11 10 9 8 7 6 5 4 3 2 1 go"
-	countdown	13	"13 12 11 10 9 8 7 6 5 4 3 2 1 go"
"#);
