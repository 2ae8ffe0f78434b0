//! Makes the calls that are listed at the end, smallest first, and compares their outcomes.
//!
//! `hanoi-course add` has written this test. To change it, add the exercise's file again.

#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(unused, clippy::all, reason = "the same code is written for any signature")]

use hanoi_check::tutor::{self, recorded};
use ex61::Node;

hanoi_check::cap_memory!();

#[test]
fn each_call_has_the_right_outcome() {
    tutor::examine(|exam| {
        RECORDED_CALLS.check(exam)?;
        exam.require_recursion("append")?;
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
        path: "append",
        parameters: &[
            recorded::Parameter { name: "list", is_changed: true, rewrite: recorded::rewrite::<ThisTest, Option<Box<Node>>> },
            recorded::Parameter { name: "value", is_changed: false, rewrite: recorded::rewrite::<ThisTest, i32> },
        ],
        call: |values| {
            let mut argument_0: Option<Box<Node>> = recorded::part::<ThisTest, _>(values, 0)?;
            let mut argument_1: i32 = recorded::part::<ThisTest, _>(values, 1)?;
            let result: () = ex61::append(&mut argument_0, argument_1);
            Some(vec![recorded::text::<ThisTest>(&result), recorded::text::<ThisTest>(&argument_0)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	append	None	0	()	Some(Node { value: 0, next: None })
0	append	None	7	()	Some(Node { value: 7, next: None })
0	append	None	9	()	Some(Node { value: 9, next: None })
0	append	None	14	()	Some(Node { value: 14, next: None })
2	append	Some(Node { value: 4, next: None })	0	()	Some(Node { value: 4, next: Some(Node { value: 0, next: None }) })
2	append	Some(Node { value: 4, next: None })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: None }) })
2	append	Some(Node { value: 4, next: None })	9	()	Some(Node { value: 4, next: Some(Node { value: 9, next: None }) })
2	append	Some(Node { value: 4, next: None })	14	()	Some(Node { value: 4, next: Some(Node { value: 14, next: None }) })
3	append	Some(Node { value: 4, next: Some(Node { value: 7, next: None }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) })
3	append	Some(Node { value: 4, next: Some(Node { value: 7, next: None }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })
3	append	Some(Node { value: 4, next: Some(Node { value: 7, next: None }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) })
3	append	Some(Node { value: 4, next: Some(Node { value: 7, next: None }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) })
4	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: None }) }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 0, next: None }) }) }) })
4	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: None }) }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 7, next: None }) }) }) })
4	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: None }) }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 9, next: None }) }) }) })
4	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: None }) }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 14, next: None }) }) }) })
5	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) }) })
5	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 7, next: None }) }) }) }) })
5	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 9, next: None }) }) }) }) })
5	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 14, next: None }) }) }) }) })
6	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 0, next: None }) }) }) }) }) })
6	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) }) })
6	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 9, next: None }) }) }) }) }) })
6	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 14, next: None }) }) }) }) }) })
7	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) }) }) })
7	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })
7	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) }) }) })
7	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) }) }) })
8	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) }) }) }) })
8	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) }) })
8	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) }) }) }) })
8	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) }) }) }) })
9	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) }) })	0	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) }) }) }) }) }) }) })
9	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) }) })	7	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) }) }) }) }) }) }) })
9	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) }) })	9	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) }) }) }) }) }) }) })
9	append	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) }) })	14	()	Some(Node { value: 4, next: Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) }) }) }) }) }) }) })
-	append	Some(Node { value: 7, next: None })	0	()	Some(Node { value: 7, next: Some(Node { value: 0, next: None }) })
-	append	Some(Node { value: 7, next: None })	7	()	Some(Node { value: 7, next: Some(Node { value: 7, next: None }) })
-	append	Some(Node { value: 7, next: None })	9	()	Some(Node { value: 7, next: Some(Node { value: 9, next: None }) })
-	append	Some(Node { value: 7, next: None })	14	()	Some(Node { value: 7, next: Some(Node { value: 14, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: None }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 0, next: None }) }) })
-	append	Some(Node { value: 2, next: None })	0	()	Some(Node { value: 2, next: Some(Node { value: 0, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: None }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 7, next: None }) }) })
-	append	Some(Node { value: 2, next: None })	7	()	Some(Node { value: 2, next: Some(Node { value: 7, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: None }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 9, next: None }) }) })
-	append	Some(Node { value: 2, next: None })	9	()	Some(Node { value: 2, next: Some(Node { value: 9, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: None }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: 14, next: None }) }) })
-	append	Some(Node { value: 2, next: None })	14	()	Some(Node { value: 2, next: Some(Node { value: 14, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: None }) })	0	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) })
-	append	Some(Node { value: -3, next: None })	0	()	Some(Node { value: -3, next: Some(Node { value: 0, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 7, next: None }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: None }) })	7	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 7, next: None }) }) })
-	append	Some(Node { value: -3, next: None })	7	()	Some(Node { value: -3, next: Some(Node { value: 7, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 9, next: None }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: None }) })	9	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 9, next: None }) }) })
-	append	Some(Node { value: -3, next: None })	9	()	Some(Node { value: -3, next: Some(Node { value: 9, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: None }) }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 14, next: None }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: None }) })	14	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 14, next: None }) }) })
-	append	Some(Node { value: -3, next: None })	14	()	Some(Node { value: -3, next: Some(Node { value: 14, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 0, next: None }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) })	0	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 0, next: None }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: None }) })	0	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 0, next: None }) }) })
-	append	Some(Node { value: 0, next: None })	0	()	Some(Node { value: 0, next: Some(Node { value: 0, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) })	7	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: None }) })	7	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) })
-	append	Some(Node { value: 0, next: None })	7	()	Some(Node { value: 0, next: Some(Node { value: 7, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 9, next: None }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) })	9	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 9, next: None }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: None }) })	9	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 9, next: None }) }) })
-	append	Some(Node { value: 0, next: None })	9	()	Some(Node { value: 0, next: Some(Node { value: 9, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 14, next: None }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: None }) }) })	14	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 14, next: None }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: None }) })	14	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 14, next: None }) }) })
-	append	Some(Node { value: 0, next: None })	14	()	Some(Node { value: 0, next: Some(Node { value: 14, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) })	0	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) })	0	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: None }) })	0	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) })	7	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) })	7	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: None }) })	7	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) })	9	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) })	9	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: None }) })	9	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) }) })	14	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: None }) }) })	14	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: None }) })	14	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })	0	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })	0	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })	0	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: None }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 0, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })	7	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })	7	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })	7	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: None }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })	9	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })	9	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })	9	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: None }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 9, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) }) })	14	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) }) })	14	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: None }) }) })	14	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: None }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 14, next: None }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) })	0	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) })	0	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) })	0	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 100, next: None }) })	0	()	Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 0, next: None }) }) })
-	append	Some(Node { value: 100, next: None })	0	()	Some(Node { value: 100, next: Some(Node { value: 0, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) })	7	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) })	7	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) })	7	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 100, next: None }) })	7	()	Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 7, next: None }) }) })
-	append	Some(Node { value: 100, next: None })	7	()	Some(Node { value: 100, next: Some(Node { value: 7, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) })	9	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) })	9	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) })	9	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 100, next: None }) })	9	()	Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 9, next: None }) }) })
-	append	Some(Node { value: 100, next: None })	9	()	Some(Node { value: 100, next: Some(Node { value: 9, next: None }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) }) }) }) }) }) })
-	append	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) }) })	14	()	Some(Node { value: 2, next: Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) }) }) }) }) })
-	append	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) }) })	14	()	Some(Node { value: -3, next: Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) }) }) }) })
-	append	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) }) })	14	()	Some(Node { value: 0, next: Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: None }) }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) }) })
-	append	Some(Node { value: 7, next: Some(Node { value: 100, next: None }) })	14	()	Some(Node { value: 7, next: Some(Node { value: 100, next: Some(Node { value: 14, next: None }) }) })
-	append	Some(Node { value: 100, next: None })	14	()	Some(Node { value: 100, next: Some(Node { value: 14, next: None }) })
"#);
