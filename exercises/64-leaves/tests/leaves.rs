//! Makes the calls that are listed at the end, smallest first, and compares their outcomes.
//!
//! `hanoi-course add` has written this test. To change it, add the exercise's file again.

#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(unused, clippy::all, reason = "the same code is written for any signature")]

use hanoi_check::tutor::{self, recorded};
use ex64::Node;

hanoi_check::cap_memory!();

#[test]
fn each_call_has_the_right_outcome() {
    tutor::examine(|exam| {
        RECORDED_CALLS.check(exam)?;
        exam.require_recursion("drop_leaves")?;
        Ok(())
    });
}

struct ThisTest;

impl recorded::Data<ThisTest> for Node {
    fn read(value: recorded::Value<'_>) -> Option<Self> {
        match value.text() {
            "Node" => Some(Self { key: recorded::part::<ThisTest, _>(value, 0)?, left: recorded::part::<ThisTest, _>(value, 1)?, right: recorded::part::<ThisTest, _>(value, 2)? }),
            _ => None,
        }
    }

    fn write(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self { key: field_0, left: field_1, right: field_2 } => recorded::write_fields::<ThisTest>(f, "Node", &[("key", field_0), ("left", field_1), ("right", field_2)]),
        }
    }
}

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "drop_leaves",
        parameters: &[
            recorded::Parameter { name: "tree", is_changed: true, rewrite: recorded::rewrite::<ThisTest, Option<Box<Node>>> },
        ],
        call: |values| {
            let mut argument_0: Option<Box<Node>> = recorded::part::<ThisTest, _>(values, 0)?;
            let result: () = ex64::drop_leaves(&mut argument_0);
            Some(vec![recorded::text::<ThisTest>(&result), recorded::text::<ThisTest>(&argument_0)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	drop_leaves	None	()	None
0	drop_leaves	Some(Node { key: 4, left: None, right: None })	()	None
2	drop_leaves	Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: None })	()	Some(Node { key: 4, left: None, right: None })
2	drop_leaves	Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: None }) })	()	Some(Node { key: 4, left: None, right: None })
2	drop_leaves	Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: Some(Node { key: 6, left: None, right: None }) })	()	Some(Node { key: 4, left: None, right: None })
3	drop_leaves	Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: None }) }) })	()	Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: None }) })
3	drop_leaves	Some(Node { key: 2, left: None, right: Some(Node { key: 6, left: Some(Node { key: 4, left: None, right: None }), right: None }) })	()	Some(Node { key: 2, left: None, right: Some(Node { key: 6, left: None, right: None }) })
3	drop_leaves	Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: None }) }), right: None })	()	Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: None }), right: None })
3	drop_leaves	Some(Node { key: 6, left: Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: None }), right: None })	()	Some(Node { key: 6, left: Some(Node { key: 4, left: None, right: None }), right: None })
3	drop_leaves	Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }) })	()	Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: None }) })
3	drop_leaves	Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: Some(Node { key: 8, left: Some(Node { key: 6, left: None, right: None }), right: None }) })	()	Some(Node { key: 4, left: None, right: Some(Node { key: 8, left: None, right: None }) })
3	drop_leaves	Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: None }) }), right: Some(Node { key: 8, left: None, right: None }) })	()	Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: None }), right: None })
3	drop_leaves	Some(Node { key: 6, left: Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: None }), right: Some(Node { key: 8, left: None, right: None }) })	()	Some(Node { key: 6, left: Some(Node { key: 4, left: None, right: None }), right: None })
5	drop_leaves	Some(Node { key: 10, left: Some(Node { key: 8, left: Some(Node { key: 6, left: Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: None }), right: None }), right: None }), right: None })	()	Some(Node { key: 10, left: Some(Node { key: 8, left: Some(Node { key: 6, left: Some(Node { key: 4, left: None, right: None }), right: None }), right: None }), right: None })
5	drop_leaves	Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: Some(Node { key: 10, left: None, right: None }) }) }) }) })	()	Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }) }) })
6	drop_leaves	Some(Node { key: 2, left: None, right: Some(Node { key: 12, left: Some(Node { key: 4, left: None, right: Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }), right: None }) }), right: None }) })	()	Some(Node { key: 2, left: None, right: Some(Node { key: 12, left: Some(Node { key: 4, left: None, right: Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: None }), right: None }) }), right: None }) })
3	drop_leaves	Some(Node { key: 8, left: Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: Some(Node { key: 6, left: None, right: None }) }), right: Some(Node { key: 12, left: Some(Node { key: 10, left: None, right: None }), right: Some(Node { key: 14, left: None, right: None }) }) })	()	Some(Node { key: 8, left: Some(Node { key: 4, left: None, right: None }), right: Some(Node { key: 12, left: None, right: None }) })
5	drop_leaves	Some(Node { key: 8, left: Some(Node { key: 0, left: Some(Node { key: -2, left: None, right: None }), right: Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: None }) }), right: None }) }), right: Some(Node { key: 14, left: Some(Node { key: 12, left: Some(Node { key: 10, left: None, right: None }), right: None }), right: Some(Node { key: 16, left: None, right: None }) }) })	()	Some(Node { key: 8, left: Some(Node { key: 0, left: None, right: Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: None }), right: None }) }), right: Some(Node { key: 14, left: Some(Node { key: 12, left: None, right: None }), right: None }) })
-	drop_leaves	Some(Node { key: 2, left: None, right: None })	()	None
-	drop_leaves	Some(Node { key: 6, left: None, right: None })	()	None
-	drop_leaves	Some(Node { key: 6, left: Some(Node { key: 4, left: None, right: None }), right: None })	()	Some(Node { key: 6, left: None, right: None })
-	drop_leaves	Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: None }) })	()	Some(Node { key: 2, left: None, right: None })
-	drop_leaves	Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) })	()	Some(Node { key: 6, left: None, right: None })
-	drop_leaves	Some(Node { key: 8, left: None, right: None })	()	None
-	drop_leaves	Some(Node { key: 8, left: Some(Node { key: 6, left: None, right: None }), right: None })	()	Some(Node { key: 8, left: None, right: None })
-	drop_leaves	Some(Node { key: 8, left: Some(Node { key: 6, left: Some(Node { key: 4, left: Some(Node { key: 2, left: None, right: None }), right: None }), right: None }), right: None })	()	Some(Node { key: 8, left: Some(Node { key: 6, left: Some(Node { key: 4, left: None, right: None }), right: None }), right: None })
-	drop_leaves	Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: Some(Node { key: 10, left: None, right: None }) }) }) })	()	Some(Node { key: 4, left: None, right: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }) })
-	drop_leaves	Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: Some(Node { key: 10, left: None, right: None }) }) })	()	Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) })
-	drop_leaves	Some(Node { key: 8, left: None, right: Some(Node { key: 10, left: None, right: None }) })	()	Some(Node { key: 8, left: None, right: None })
-	drop_leaves	Some(Node { key: 10, left: None, right: None })	()	None
-	drop_leaves	Some(Node { key: 12, left: Some(Node { key: 4, left: None, right: Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }), right: None }) }), right: None })	()	Some(Node { key: 12, left: Some(Node { key: 4, left: None, right: Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: None }), right: None }) }), right: None })
-	drop_leaves	Some(Node { key: 4, left: None, right: Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }), right: None }) })	()	Some(Node { key: 4, left: None, right: Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: None }), right: None }) })
-	drop_leaves	Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: Some(Node { key: 8, left: None, right: None }) }), right: None })	()	Some(Node { key: 10, left: Some(Node { key: 6, left: None, right: None }), right: None })
-	drop_leaves	Some(Node { key: 12, left: Some(Node { key: 10, left: None, right: None }), right: Some(Node { key: 14, left: None, right: None }) })	()	Some(Node { key: 12, left: None, right: None })
-	drop_leaves	Some(Node { key: 14, left: None, right: None })	()	None
-	drop_leaves	Some(Node { key: 0, left: Some(Node { key: -2, left: None, right: None }), right: Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: Some(Node { key: 4, left: None, right: None }) }), right: None }) })	()	Some(Node { key: 0, left: None, right: Some(Node { key: 6, left: Some(Node { key: 2, left: None, right: None }), right: None }) })
-	drop_leaves	Some(Node { key: -2, left: None, right: None })	()	None
-	drop_leaves	Some(Node { key: 14, left: Some(Node { key: 12, left: Some(Node { key: 10, left: None, right: None }), right: None }), right: Some(Node { key: 16, left: None, right: None }) })	()	Some(Node { key: 14, left: Some(Node { key: 12, left: None, right: None }), right: None })
-	drop_leaves	Some(Node { key: 12, left: Some(Node { key: 10, left: None, right: None }), right: None })	()	Some(Node { key: 12, left: None, right: None })
-	drop_leaves	Some(Node { key: 16, left: None, right: None })	()	None
"#);
