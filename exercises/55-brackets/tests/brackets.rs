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
        exam.require_recursion("is_balanced")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "is_balanced",
        parameters: &[
            recorded::Parameter { name: "brackets", is_changed: false, rewrite: recorded::rewrite::<ThisTest, Vec<char>> },
        ],
        call: |values| {
            let mut argument_0: Vec<char> = recorded::part::<ThisTest, _>(values, 0)?;
            let result: bool = ex55::is_balanced(&argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
1	is_balanced	[]	true
1	is_balanced	[')']	false
2	is_balanced	['(']	false
1	is_balanced	[')', '(']	false
1	is_balanced	[')', ')']	false
3	is_balanced	['(', '(']	false
3	is_balanced	['(', ')']	true
1	is_balanced	[')', '(', '(']	false
1	is_balanced	[')', '(', ')']	false
1	is_balanced	[')', ')', '(']	false
1	is_balanced	[')', ')', ')']	false
3	is_balanced	['(', ')', ')']	false
4	is_balanced	['(', '(', '(']	false
4	is_balanced	['(', '(', ')']	false
4	is_balanced	['(', ')', '(']	false
1	is_balanced	[')', '(', '(', '(']	false
1	is_balanced	[')', '(', '(', ')']	false
1	is_balanced	[')', '(', ')', '(']	false
1	is_balanced	[')', '(', ')', ')']	false
1	is_balanced	[')', ')', '(', '(']	false
1	is_balanced	[')', ')', '(', ')']	false
1	is_balanced	[')', ')', ')', '(']	false
1	is_balanced	[')', ')', ')', ')']	false
3	is_balanced	['(', ')', ')', '(']	false
3	is_balanced	['(', ')', ')', ')']	false
5	is_balanced	['(', '(', '(', '(']	false
5	is_balanced	['(', '(', '(', ')']	false
5	is_balanced	['(', '(', ')', '(']	false
5	is_balanced	['(', '(', ')', ')']	true
5	is_balanced	['(', ')', '(', '(']	false
5	is_balanced	['(', ')', '(', ')']	true
1	is_balanced	[')', '(', '(', '(', '(']	false
1	is_balanced	[')', '(', '(', '(', ')']	false
1	is_balanced	[')', '(', '(', ')', '(']	false
1	is_balanced	[')', '(', '(', ')', ')']	false
1	is_balanced	[')', '(', ')', '(', '(']	false
1	is_balanced	[')', '(', ')', '(', ')']	false
1	is_balanced	[')', '(', ')', ')', '(']	false
1	is_balanced	[')', '(', ')', ')', ')']	false
1	is_balanced	[')', ')', '(', '(', '(']	false
1	is_balanced	[')', ')', '(', '(', ')']	false
1	is_balanced	[')', ')', '(', ')', '(']	false
1	is_balanced	[')', ')', '(', ')', ')']	false
1	is_balanced	[')', ')', ')', '(', '(']	false
1	is_balanced	[')', ')', ')', '(', ')']	false
1	is_balanced	[')', ')', ')', ')', '(']	false
1	is_balanced	[')', ')', ')', ')', ')']	false
3	is_balanced	['(', ')', ')', '(', '(']	false
3	is_balanced	['(', ')', ')', '(', ')']	false
3	is_balanced	['(', ')', ')', ')', '(']	false
3	is_balanced	['(', ')', ')', ')', ')']	false
5	is_balanced	['(', '(', ')', ')', ')']	false
5	is_balanced	['(', ')', '(', ')', ')']	false
6	is_balanced	['(', '(', '(', '(', '(']	false
6	is_balanced	['(', '(', '(', '(', ')']	false
6	is_balanced	['(', '(', '(', ')', '(']	false
6	is_balanced	['(', '(', '(', ')', ')']	false
6	is_balanced	['(', '(', ')', '(', '(']	false
6	is_balanced	['(', '(', ')', '(', ')']	false
6	is_balanced	['(', '(', ')', ')', '(']	false
6	is_balanced	['(', ')', '(', '(', '(']	false
6	is_balanced	['(', ')', '(', '(', ')']	false
6	is_balanced	['(', ')', '(', ')', '(']	false
1	is_balanced	[')', '(', '(', '(', '(', '(']	false
1	is_balanced	[')', '(', '(', '(', '(', ')']	false
1	is_balanced	[')', '(', '(', '(', ')', '(']	false
1	is_balanced	[')', '(', '(', '(', ')', ')']	false
1	is_balanced	[')', '(', '(', ')', '(', '(']	false
1	is_balanced	[')', '(', '(', ')', '(', ')']	false
1	is_balanced	[')', '(', '(', ')', ')', '(']	false
1	is_balanced	[')', '(', '(', ')', ')', ')']	false
1	is_balanced	[')', '(', ')', '(', '(', '(']	false
1	is_balanced	[')', '(', ')', '(', '(', ')']	false
1	is_balanced	[')', '(', ')', '(', ')', '(']	false
1	is_balanced	[')', '(', ')', '(', ')', ')']	false
1	is_balanced	[')', '(', ')', ')', '(', '(']	false
1	is_balanced	[')', '(', ')', ')', '(', ')']	false
1	is_balanced	[')', '(', ')', ')', ')', '(']	false
1	is_balanced	[')', '(', ')', ')', ')', ')']	false
1	is_balanced	[')', ')', '(', '(', '(', '(']	false
1	is_balanced	[')', ')', '(', '(', '(', ')']	false
1	is_balanced	[')', ')', '(', '(', ')', '(']	false
1	is_balanced	[')', ')', '(', '(', ')', ')']	false
1	is_balanced	[')', ')', '(', ')', '(', '(']	false
1	is_balanced	[')', ')', '(', ')', '(', ')']	false
1	is_balanced	[')', ')', '(', ')', ')', '(']	false
1	is_balanced	[')', ')', '(', ')', ')', ')']	false
1	is_balanced	[')', ')', ')', '(', '(', '(']	false
1	is_balanced	[')', ')', ')', '(', '(', ')']	false
1	is_balanced	[')', ')', ')', '(', ')', '(']	false
1	is_balanced	[')', ')', ')', '(', ')', ')']	false
1	is_balanced	[')', ')', ')', ')', '(', '(']	false
1	is_balanced	[')', ')', ')', ')', '(', ')']	false
1	is_balanced	[')', ')', ')', ')', ')', '(']	false
1	is_balanced	[')', ')', ')', ')', ')', ')']	false
3	is_balanced	['(', ')', ')', '(', '(', '(']	false
3	is_balanced	['(', ')', ')', '(', '(', ')']	false
3	is_balanced	['(', ')', ')', '(', ')', '(']	false
3	is_balanced	['(', ')', ')', '(', ')', ')']	false
3	is_balanced	['(', ')', ')', ')', '(', '(']	false
3	is_balanced	['(', ')', ')', ')', '(', ')']	false
3	is_balanced	['(', ')', ')', ')', ')', '(']	false
3	is_balanced	['(', ')', ')', ')', ')', ')']	false
5	is_balanced	['(', '(', ')', ')', ')', '(']	false
5	is_balanced	['(', '(', ')', ')', ')', ')']	false
5	is_balanced	['(', ')', '(', ')', ')', '(']	false
5	is_balanced	['(', ')', '(', ')', ')', ')']	false
7	is_balanced	['(', '(', '(', '(', '(', '(']	false
7	is_balanced	['(', '(', '(', '(', '(', ')']	false
7	is_balanced	['(', '(', '(', '(', ')', '(']	false
7	is_balanced	['(', '(', '(', '(', ')', ')']	false
7	is_balanced	['(', '(', '(', ')', '(', '(']	false
7	is_balanced	['(', '(', '(', ')', '(', ')']	false
7	is_balanced	['(', '(', '(', ')', ')', '(']	false
7	is_balanced	['(', '(', '(', ')', ')', ')']	true
7	is_balanced	['(', '(', ')', '(', '(', '(']	false
7	is_balanced	['(', '(', ')', '(', '(', ')']	false
7	is_balanced	['(', '(', ')', '(', ')', '(']	false
7	is_balanced	['(', '(', ')', '(', ')', ')']	true
7	is_balanced	['(', '(', ')', ')', '(', '(']	false
7	is_balanced	['(', '(', ')', ')', '(', ')']	true
7	is_balanced	['(', ')', '(', '(', '(', '(']	false
7	is_balanced	['(', ')', '(', '(', '(', ')']	false
7	is_balanced	['(', ')', '(', '(', ')', '(']	false
7	is_balanced	['(', ')', '(', '(', ')', ')']	true
7	is_balanced	['(', ')', '(', ')', '(', '(']	false
7	is_balanced	['(', ')', '(', ')', '(', ')']	true
5	is_balanced	['(', '(', ')', ')', ')', '(', '(', ')']	false
9	is_balanced	['(', '(', ')', '(', '(', ')', ')', ')']	true
9	is_balanced	['(', '(', ')', ')', '(', '(', ')', ')']	true
11	is_balanced	['(', '(', '(', '(', '(', ')', ')', ')', ')', ')']	true
11	is_balanced	['(', '(', '(', ')', '(', ')', ')', '(', ')', '(']	false
11	is_balanced	['(', ')', '(', '(', ')', '(', ')', ')', '(', ')']	true
"#);
