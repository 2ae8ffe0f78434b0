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
        exam.require_recursion("factorial")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "factorial",
        parameters: &[
            recorded::Parameter { name: "n", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u64> },
        ],
        call: |values| {
            let mut argument_0: u64 = recorded::part::<ThisTest, _>(values, 0)?;
            let result: u64 = ex51::factorial(argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	factorial	0	1
2	factorial	1	1
3	factorial	2	2
4	factorial	3	6
5	factorial	4	24
6	factorial	5	120
7	factorial	6	720
8	factorial	7	5040
9	factorial	8	40320
10	factorial	9	362880
11	factorial	10	3628800
12	factorial	11	39916800
13	factorial	12	479001600
14	factorial	13	6227020800
15	factorial	14	87178291200
16	factorial	15	1307674368000
17	factorial	16	20922789888000
18	factorial	17	355687428096000
19	factorial	18	6402373705728000
20	factorial	19	121645100408832000
21	factorial	20	2432902008176640000
"#);
