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
        exam.require_recursion("total")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "total",
        parameters: &[
            recorded::Parameter { name: "numbers", is_changed: false, rewrite: recorded::rewrite::<ThisTest, Vec<i32>> },
        ],
        call: |values| {
            let mut argument_0: Vec<i32> = recorded::part::<ThisTest, _>(values, 0)?;
            let result: i32 = ex53::total(&argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	total	[]	0
2	total	[1]	1
2	total	[4]	4
2	total	[6]	6
2	total	[7]	7
2	total	[9]	9
2	total	[20]	20
2	total	[100]	100
2	total	[0]	0
2	total	[-3]	-3
2	total	[-50]	-50
3	total	[1, 6]	7
3	total	[9, 1]	10
3	total	[4, 7]	11
3	total	[7, 20]	27
3	total	[7, 100]	107
3	total	[0, 7]	7
3	total	[7, 7]	14
3	total	[20, -3]	17
3	total	[-50, 9]	-41
3	total	[100, -50]	50
3	total	[-3, 0]	-3
4	total	[9, 1, 6]	16
4	total	[4, 7, 20]	31
4	total	[7, 20, -3]	24
4	total	[-50, 9, 1]	-40
4	total	[7, 7, 100]	114
4	total	[7, 100, -50]	57
4	total	[100, -50, 9]	59
4	total	[-3, 0, 7]	4
4	total	[0, 7, 7]	14
4	total	[20, -3, 0]	17
5	total	[4, 7, 20, -3]	28
5	total	[-50, 9, 1, 6]	-34
5	total	[100, -50, 9, 1]	60
5	total	[7, 100, -50, 9]	66
5	total	[20, -3, 0, 7]	24
5	total	[7, 20, -3, 0]	24
5	total	[0, 7, 7, 100]	114
5	total	[7, 7, 100, -50]	64
5	total	[-3, 0, 7, 7]	11
6	total	[100, -50, 9, 1, 6]	66
6	total	[7, 100, -50, 9, 1]	67
6	total	[4, 7, 20, -3, 0]	28
6	total	[7, 7, 100, -50, 9]	73
6	total	[20, -3, 0, 7, 7]	31
6	total	[7, 20, -3, 0, 7]	31
6	total	[-3, 0, 7, 7, 100]	111
6	total	[0, 7, 7, 100, -50]	64
7	total	[7, 100, -50, 9, 1, 6]	73
7	total	[7, 7, 100, -50, 9, 1]	74
7	total	[4, 7, 20, -3, 0, 7]	35
7	total	[20, -3, 0, 7, 7, 100]	131
7	total	[0, 7, 7, 100, -50, 9]	73
7	total	[7, 20, -3, 0, 7, 7]	38
7	total	[-3, 0, 7, 7, 100, -50]	61
8	total	[7, 7, 100, -50, 9, 1, 6]	80
8	total	[0, 7, 7, 100, -50, 9, 1]	74
8	total	[4, 7, 20, -3, 0, 7, 7]	42
8	total	[7, 20, -3, 0, 7, 7, 100]	138
8	total	[-3, 0, 7, 7, 100, -50, 9]	70
8	total	[20, -3, 0, 7, 7, 100, -50]	81
9	total	[0, 7, 7, 100, -50, 9, 1, 6]	80
9	total	[4, 7, 20, -3, 0, 7, 7, 100]	142
9	total	[-3, 0, 7, 7, 100, -50, 9, 1]	71
9	total	[20, -3, 0, 7, 7, 100, -50, 9]	90
9	total	[7, 20, -3, 0, 7, 7, 100, -50]	88
10	total	[-3, 0, 7, 7, 100, -50, 9, 1, 6]	77
10	total	[20, -3, 0, 7, 7, 100, -50, 9, 1]	91
10	total	[4, 7, 20, -3, 0, 7, 7, 100, -50]	92
10	total	[7, 20, -3, 0, 7, 7, 100, -50, 9]	97
11	total	[20, -3, 0, 7, 7, 100, -50, 9, 1, 6]	97
11	total	[7, 20, -3, 0, 7, 7, 100, -50, 9, 1]	98
11	total	[4, 7, 20, -3, 0, 7, 7, 100, -50, 9]	101
12	total	[4, 7, 20, -3, 0, 7, 7, 100, -50, 9, 1]	102
12	total	[7, 20, -3, 0, 7, 7, 100, -50, 9, 1, 6]	104
13	total	[4, 7, 20, -3, 0, 7, 7, 100, -50, 9, 1, 6]	108
"#);
