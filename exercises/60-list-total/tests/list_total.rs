//! Makes the calls that are listed at the end, smallest first, and compares their outcomes.
//!
//! `hanoi-course add` has written this test. To change it, add the exercise's file again.

#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(unused, clippy::all, reason = "the same code is written for any signature")]

use hanoi_check::tutor::{self, recorded};
use ex60::Node;

hanoi_check::cap_memory!();

#[test]
fn each_call_has_the_right_outcome() {
    tutor::examine(|exam| {
        RECORDED_CALLS.check(exam)?;
        exam.require_recursion("list_total")?;
        Ok(())
    });
}

struct ThisTest;

impl recorded::Data<ThisTest> for Node {
    fn read(value: recorded::Value<'_>) -> Option<Self> {
        match value.text() {
            "Node" => Some(Self { value: recorded::part::<ThisTest, _>(value, 0)?, next: recorded::part::<ThisTest, _>(value, 1)? }),
            _ => None,
        }
    }

    fn write(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self { value: field_0, next: field_1 } => recorded::write_fields::<ThisTest>(f, "Node", &[("value", field_0), ("next", field_1)]),
        }
    }
}

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "list_total",
        parameters: &[
            recorded::Parameter { name: "list", is_changed: false, rewrite: recorded::rewrite::<ThisTest, Option<Box<Node>>> },
        ],
        call: |values| {
            let mut argument_0: Option<Box<Node>> = recorded::part::<ThisTest, _>(values, 0)?;
            let result: i32 = ex60::list_total(&argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	list_total	None	0
2	list_total	Some(Node { value: 4, next: None })	4
2	list_total	Some(Node { value: 7, next: None })	7
2	list_total	Some(Node { value: 20, next: None })	20
2	list_total	Some(Node { value: 100, next: None })	100
2	list_total	Some(Node { value: 0, next: None })	0
2	list_total	Some(Node { value: -3, next: None })	-3
3	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: None }) })	11
3	list_total	Some(Node { value: 7, next: Some(Node { value: 20, next: None }) })	27
3	list_total	Some(Node { value: 7, next: Some(Node { value: 100, next: None }) })	107
3	list_total	Some(Node { value: 0, next: Some(Node { value: 7, next: None }) })	7
3	list_total	Some(Node { value: 7, next: Some(Node { value: 7, next: None }) })	14
3	list_total	Some(Node { value: 20, next: Some(Node { value: -3, next: None }) })	17
3	list_total	Some(Node { value: -3, next: Some(Node { value: 0, next: None }) })	-3
4	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 20, next: None }) }) })	31
4	list_total	Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: None }) }) })	24
4	list_total	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) })	114
4	list_total	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) })	4
4	list_total	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })	14
4	list_total	Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) })	17
5	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: None }) }) }) })	28
5	list_total	Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) })	24
5	list_total	Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) })	24
5	list_total	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) })	114
5	list_total	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })	11
6	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) }) })	28
6	list_total	Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })	31
6	list_total	Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) })	31
6	list_total	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) })	111
7	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) }) })	35
7	list_total	Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) })	131
7	list_total	Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })	38
8	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })	42
8	list_total	Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) })	138
9	list_total	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 20, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) }) })	142
"#);
