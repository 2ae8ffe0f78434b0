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
        exam.require_recursion("backwards")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "backwards",
        parameters: &[
            recorded::Parameter { name: "n", is_changed: false, rewrite: recorded::rewrite::<ThisTest, u64> },
        ],
        call: |values| {
            let mut argument_0: u64 = recorded::part::<ThisTest, _>(values, 0)?;
            let result: u64 = ex54::backwards(argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
1	backwards	0	0
2	backwards	1	1
2	backwards	7	7
2	backwards	9	9
3	backwards	12	21
3	backwards	19	91
3	backwards	20	2
3	backwards	47	74
3	backwards	55	55
3	backwards	91	19
4	backwards	100	1
4	backwards	123	321
4	backwards	305	503
4	backwards	472	274
5	backwards	1001	1001
5	backwards	1200	21
5	backwards	9876	6789
6	backwards	10203	30201
7	backwards	123456	654321
8	backwards	7000001	1000007
9	backwards	98765432	23456789
13	backwards	100000000009	900000000001
13	backwards	123456789012	210987654321
13	backwards	900000000000	9
"#);
