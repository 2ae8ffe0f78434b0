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
        exam.limit_calls(400, |exam| RECORDED_CALLS.check(exam))?;
        exam.require_recursion("routes")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "routes",
        parameters: &[
            recorded::Parameter { name: "east", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u32> },
            recorded::Parameter { name: "south", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u32> },
        ],
        call: |values| {
            let mut argument_0: u32 = recorded::part::<ThisTest, _>(values, 0)?;
            let mut argument_1: u32 = recorded::part::<ThisTest, _>(values, 1)?;
            let result: u64 = ex59::routes(argument_0, argument_1);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
1	routes	0	0	1
1	routes	0	1	1
1	routes	1	0	1
1	routes	0	2	1
1	routes	2	0	1
1	routes	0	3	1
1	routes	3	0	1
1	routes	0	4	1
1	routes	4	0	1
1	routes	0	5	1
1	routes	5	0	1
1	routes	0	6	1
1	routes	6	0	1
1	routes	0	7	1
1	routes	7	0	1
1	routes	0	8	1
1	routes	8	0	1
1	routes	0	9	1
1	routes	9	0	1
1	routes	0	10	1
1	routes	10	0	1
2	routes	1	1	2
3	routes	1	2	3
3	routes	2	1	3
4	routes	1	3	4
4	routes	3	1	4
4	routes	2	2	6
5	routes	1	4	5
5	routes	4	1	5
6	routes	1	5	6
6	routes	5	1	6
5	routes	2	3	10
5	routes	3	2	10
7	routes	1	6	7
7	routes	6	1	7
8	routes	1	7	8
8	routes	7	1	8
6	routes	2	4	15
6	routes	4	2	15
9	routes	1	8	9
9	routes	8	1	9
6	routes	3	3	20
10	routes	1	9	10
10	routes	9	1	10
7	routes	2	5	21
7	routes	5	2	21
11	routes	1	10	11
11	routes	10	1	11
7	routes	3	4	35
7	routes	4	3	35
8	routes	2	6	28
8	routes	6	2	28
9	routes	2	7	36
9	routes	7	2	36
8	routes	3	5	56
8	routes	5	3	56
8	routes	4	4	70
10	routes	2	8	45
10	routes	8	2	45
9	routes	3	6	84
9	routes	6	3	84
11	routes	2	9	55
11	routes	9	2	55
9	routes	4	5	126
9	routes	5	4	126
12	routes	10	2	66
12	routes	2	10	66
10	routes	3	7	120
10	routes	7	3	120
10	routes	4	6	210
10	routes	6	4	210
11	routes	3	8	165
11	routes	8	3	165
10	routes	5	5	252
12	routes	3	9	220
12	routes	9	3	220
11	routes	4	7	330
11	routes	7	4	330
11	routes	5	6	462
11	routes	6	5	462
13	routes	10	3	286
13	routes	3	10	286
12	routes	4	8	495
12	routes	8	4	495
12	routes	5	7	792
12	routes	7	5	792
12	routes	6	6	924
13	routes	4	9	715
13	routes	9	4	715
13	routes	5	8	1287
13	routes	8	5	1287
14	routes	10	4	1001
14	routes	4	10	1001
13	routes	6	7	1716
13	routes	7	6	1716
14	routes	5	9	2002
14	routes	9	5	2002
14	routes	6	8	3003
14	routes	8	6	3003
14	routes	7	7	3432
15	routes	10	5	3003
15	routes	5	10	3003
15	routes	6	9	5005
15	routes	9	6	5005
15	routes	7	8	6435
15	routes	8	7	6435
16	routes	10	6	8008
16	routes	6	10	8008
16	routes	7	9	11440
16	routes	9	7	11440
16	routes	8	8	12870
17	routes	10	7	19448
17	routes	7	10	19448
17	routes	8	9	24310
17	routes	9	8	24310
18	routes	10	8	43758
18	routes	8	10	43758
18	routes	9	9	48620
19	routes	10	9	92378
19	routes	9	10	92378
20	routes	10	10	184756
"#);
