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
        exam.limit_calls(16, |exam| RECORDED_CALLS.check(exam))?;
        exam.require_recursion("fast_power")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "fast_power",
        parameters: &[
            recorded::Parameter { name: "base", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u64> },
            recorded::Parameter { name: "exponent", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u32> },
        ],
        call: |values| {
            let mut argument_0: u64 = recorded::part::<ThisTest, _>(values, 0)?;
            let mut argument_1: u32 = recorded::part::<ThisTest, _>(values, 1)?;
            let result: u64 = ex56::fast_power(argument_0, argument_1);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	fast_power	3	0	1
0	fast_power	10	0	1
2	fast_power	3	1	3
2	fast_power	10	1	10
3	fast_power	3	2	9
3	fast_power	10	2	100
4	fast_power	3	3	27
4	fast_power	3	4	81
4	fast_power	10	3	1000
4	fast_power	10	4	10000
5	fast_power	3	5	243
5	fast_power	3	6	729
5	fast_power	3	8	6561
5	fast_power	10	5	100000
5	fast_power	10	6	1000000
5	fast_power	10	8	100000000
6	fast_power	3	7	2187
6	fast_power	3	9	19683
6	fast_power	3	10	59049
6	fast_power	3	12	531441
6	fast_power	10	7	10000000
6	fast_power	10	9	1000000000
6	fast_power	3	16	43046721
6	fast_power	10	10	10000000000
6	fast_power	10	12	1000000000000
6	fast_power	10	16	10000000000000000
7	fast_power	3	11	177147
7	fast_power	3	13	1594323
7	fast_power	0	17	0
7	fast_power	3	14	4782969
7	fast_power	10	11	100000000000
7	fast_power	2	20	1048576
7	fast_power	10	13	10000000000000
7	fast_power	10	14	100000000000000
7	fast_power	2	32	4294967296
8	fast_power	3	15	14348907
8	fast_power	10	15	1000000000000000
8	fast_power	7	21	558545864083284007
8	fast_power	3	40	12157665459056928801
9	fast_power	1	50	1
10	fast_power	2	31	2147483648
12	fast_power	2	63	9223372036854775808
-	fast_power	0	16	0
-	fast_power	0	8	0
-	fast_power	0	4	0
-	fast_power	0	2	0
-	fast_power	0	1	0
-	fast_power	0	0	1
-	fast_power	2	10	1024
-	fast_power	2	5	32
-	fast_power	2	4	16
-	fast_power	2	2	4
-	fast_power	2	1	2
-	fast_power	2	0	1
-	fast_power	2	16	65536
-	fast_power	2	8	256
-	fast_power	7	20	79792266297612001
-	fast_power	7	10	282475249
-	fast_power	7	5	16807
-	fast_power	7	4	2401
-	fast_power	7	2	49
-	fast_power	7	1	7
-	fast_power	7	0	1
-	fast_power	3	20	3486784401
-	fast_power	1	25	1
-	fast_power	1	24	1
-	fast_power	1	12	1
-	fast_power	1	6	1
-	fast_power	1	3	1
-	fast_power	1	2	1
-	fast_power	1	1	1
-	fast_power	1	0	1
-	fast_power	2	30	1073741824
-	fast_power	2	15	32768
-	fast_power	2	14	16384
-	fast_power	2	7	128
-	fast_power	2	6	64
-	fast_power	2	3	8
-	fast_power	2	62	4611686018427387904
"#);
