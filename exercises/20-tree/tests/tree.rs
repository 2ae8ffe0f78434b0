//! Makes the calls that are listed at the end, smallest first, and compares their outcomes.
//!
//! `hanoi-course add` has written this test. To change it, add the exercise's file again.

#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(unused, clippy::all, reason = "the same code is written for any signature")]

use hanoi_check::tutor::{self, recorded};
use ex20::Sum;

hanoi_check::cap_memory!();

#[test]
fn each_call_has_the_right_outcome() {
    tutor::examine(|exam| {
        RECORDED_CALLS.check(exam)?;
        exam.require_recursion("value")?;
        exam.require_recursion("text")?;
        Ok(())
    });
}

struct ThisTest;

impl recorded::Data<ThisTest> for Sum {
    fn read(value: recorded::Value<'_>) -> Option<Self> {
        match value.text() {
            "Number" => Some(Self::Number { 0: recorded::part::<ThisTest, _>(value, 0)? }),
            "Plus" => Some(Self::Plus { 0: recorded::part::<ThisTest, _>(value, 0)?, 1: recorded::part::<ThisTest, _>(value, 1)? }),
            "Minus" => Some(Self::Minus { 0: recorded::part::<ThisTest, _>(value, 0)?, 1: recorded::part::<ThisTest, _>(value, 1)? }),
            _ => None,
        }
    }

    fn write(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number { 0: field_0 } => recorded::write_fields::<ThisTest>(f, "Number", &[("", field_0)]),
            Self::Plus { 0: field_0, 1: field_1 } => recorded::write_fields::<ThisTest>(f, "Plus", &[("", field_0), ("", field_1)]),
            Self::Minus { 0: field_0, 1: field_1 } => recorded::write_fields::<ThisTest>(f, "Minus", &[("", field_0), ("", field_1)]),
        }
    }
}

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "value",
        parameters: &[
            recorded::Parameter { name: "sum", is_changed: false, rewrite: recorded::rewrite::<ThisTest, Sum> },
        ],
        call: |values| {
            let mut argument_0: Sum = recorded::part::<ThisTest, _>(values, 0)?;
            let result: i32 = ex20::value(&argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
    recorded::Function {
        path: "text",
        parameters: &[
            recorded::Parameter { name: "sum", is_changed: false, rewrite: recorded::rewrite::<ThisTest, Sum> },
        ],
        call: |values| {
            let mut argument_0: Sum = recorded::part::<ThisTest, _>(values, 0)?;
            let result: String = ex20::text(&argument_0);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	value	Number(2)	2
0	value	Number(4)	4
0	value	Number(9)	9
0	value	Number(12)	12
0	value	Number(1000)	1000
0	value	Number(0)	0
0	value	Number(-5)	-5
2	value	Minus(Number(2), Number(4))	-2
2	value	Minus(Number(4), Number(2))	2
2	value	Plus(Number(2), Number(4))	6
2	value	Plus(Number(4), Number(2))	6
2	value	Minus(Number(2), Number(9))	-7
2	value	Minus(Number(9), Number(2))	7
2	value	Plus(Number(2), Number(9))	11
2	value	Plus(Number(9), Number(2))	11
2	value	Minus(Number(4), Number(9))	-5
2	value	Minus(Number(9), Number(4))	5
2	value	Plus(Number(4), Number(9))	13
2	value	Plus(Number(9), Number(4))	13
2	value	Minus(Number(12), Number(2))	10
2	value	Minus(Number(2), Number(12))	-10
2	value	Plus(Number(12), Number(2))	14
2	value	Plus(Number(2), Number(12))	14
2	value	Minus(Number(12), Number(4))	8
2	value	Minus(Number(4), Number(12))	-8
2	value	Plus(Number(12), Number(4))	16
2	value	Plus(Number(4), Number(12))	16
2	value	Minus(Number(12), Number(9))	3
2	value	Minus(Number(9), Number(12))	-3
2	value	Plus(Number(12), Number(9))	21
2	value	Plus(Number(9), Number(12))	21
2	value	Minus(Number(1000), Number(2))	998
2	value	Minus(Number(2), Number(1000))	-998
2	value	Plus(Number(1000), Number(2))	1002
2	value	Plus(Number(2), Number(1000))	1002
2	value	Minus(Number(1000), Number(4))	996
2	value	Minus(Number(4), Number(1000))	-996
2	value	Plus(Number(1000), Number(4))	1004
2	value	Plus(Number(4), Number(1000))	1004
2	value	Minus(Number(1000), Number(9))	991
2	value	Minus(Number(9), Number(1000))	-991
2	value	Plus(Number(1000), Number(9))	1009
2	value	Plus(Number(9), Number(1000))	1009
2	value	Minus(Number(1000), Number(12))	988
2	value	Minus(Number(12), Number(1000))	-988
2	value	Plus(Number(1000), Number(12))	1012
2	value	Plus(Number(12), Number(1000))	1012
2	value	Minus(Number(0), Number(2))	-2
2	value	Minus(Number(2), Number(0))	2
2	value	Plus(Number(0), Number(2))	2
2	value	Plus(Number(2), Number(0))	2
2	value	Minus(Number(0), Number(4))	-4
2	value	Minus(Number(2), Number(2))	0
2	value	Minus(Number(4), Number(0))	4
2	value	Plus(Number(0), Number(4))	4
2	value	Plus(Number(2), Number(2))	4
2	value	Plus(Number(4), Number(0))	4
2	value	Minus(Number(-5), Number(2))	-7
2	value	Minus(Number(2), Number(-5))	7
2	value	Plus(Number(-5), Number(2))	-3
2	value	Plus(Number(2), Number(-5))	-3
2	value	Minus(Number(4), Number(4))	0
2	value	Plus(Number(4), Number(4))	8
2	value	Minus(Number(-5), Number(4))	-9
2	value	Minus(Number(0), Number(9))	-9
2	value	Minus(Number(4), Number(-5))	9
2	value	Minus(Number(9), Number(0))	9
2	value	Plus(Number(-5), Number(4))	-1
2	value	Plus(Number(0), Number(9))	9
2	value	Plus(Number(4), Number(-5))	-1
2	value	Plus(Number(9), Number(0))	9
2	value	Minus(Number(0), Number(12))	-12
2	value	Minus(Number(12), Number(0))	12
2	value	Plus(Number(0), Number(12))	12
2	value	Plus(Number(12), Number(0))	12
2	value	Minus(Number(-5), Number(9))	-14
2	value	Minus(Number(9), Number(-5))	14
2	value	Plus(Number(-5), Number(9))	4
2	value	Plus(Number(9), Number(-5))	4
2	value	Minus(Number(-5), Number(12))	-17
2	value	Minus(Number(12), Number(-5))	17
2	value	Plus(Number(-5), Number(12))	7
2	value	Plus(Number(12), Number(-5))	7
2	value	Minus(Number(9), Number(9))	0
2	value	Plus(Number(9), Number(9))	18
2	value	Minus(Number(12), Number(12))	0
2	value	Plus(Number(12), Number(12))	24
2	value	Minus(Number(0), Number(1000))	-1000
2	value	Minus(Number(1000), Number(0))	1000
2	value	Plus(Number(0), Number(1000))	1000
2	value	Plus(Number(1000), Number(0))	1000
2	value	Minus(Number(-5), Number(1000))	-1005
2	value	Minus(Number(1000), Number(-5))	1005
2	value	Plus(Number(-5), Number(1000))	995
2	value	Plus(Number(1000), Number(-5))	995
2	value	Minus(Number(1000), Number(1000))	0
2	value	Plus(Number(1000), Number(1000))	2000
2	value	Minus(Number(0), Number(0))	0
2	value	Plus(Number(0), Number(0))	0
2	value	Minus(Number(-5), Number(0))	-5
2	value	Minus(Number(0), Number(-5))	5
2	value	Plus(Number(-5), Number(0))	-5
2	value	Plus(Number(0), Number(-5))	-5
2	value	Minus(Number(-5), Number(-5))	0
2	value	Plus(Number(-5), Number(-5))	-10
3	value	Plus(Plus(Number(4), Number(2)), Number(9))	15
3	value	Minus(Number(4), Plus(Number(4), Number(2)))	-2
3	value	Minus(Number(2), Plus(Number(4), Number(-5)))	3
3	value	Plus(Number(9), Plus(Number(0), Number(2)))	11
3	value	Minus(Minus(Number(2), Number(12)), Number(0))	-10
3	value	Plus(Number(4), Minus(Number(-5), Number(9)))	-10
3	value	Plus(Plus(Number(9), Number(4)), Number(9))	22
3	value	Minus(Number(4), Minus(Number(4), Number(1000)))	1000
3	value	Plus(Number(1000), Minus(Number(1000), Number(2)))	1998
3	value	Plus(Number(-5), Minus(Number(-5), Number(1000)))	-1010
3	value	Minus(Number(1000), Minus(Number(1000), Number(0)))	0
3	value	Minus(Number(0), Minus(Number(0), Number(-5)))	-5
4	value	Plus(Number(4), Minus(Number(2), Plus(Number(9), Number(1000))))	-1003
3	value	Plus(Plus(Number(2), Number(12)), Plus(Number(-5), Number(4)))	13
4	value	Minus(Number(4), Minus(Plus(Number(9), Number(12)), Number(-5)))	-22
3	value	Plus(Plus(Number(2), Number(0)), Plus(Number(9), Number(1000)))	1011
3	value	Plus(Minus(Number(2), Number(4)), Plus(Number(0), Number(4)))	2
4	value	Plus(Minus(Number(0), Plus(Number(2), Number(4))), Number(-5))	-11
3	value	Minus(Plus(Number(2), Number(0)), Minus(Number(2), Number(12)))	12
4	value	Minus(Plus(Plus(Number(12), Number(4)), Number(4)), Number(-5))	25
4	value	Plus(Minus(Plus(Number(9), Number(12)), Number(0)), Number(12))	33
4	value	Minus(Number(0), Minus(Number(-5), Plus(Number(1000), Number(9))))	1014
4	value	Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(12)))	1036
4	value	Minus(Minus(Number(2), Minus(Number(0), Number(1000))), Number(1000))	2
4	value	Minus(Minus(Number(2), Number(9)), Minus(Plus(Number(12), Number(-5)), Number(2)))	-12
5	value	Plus(Minus(Number(2), Plus(Number(1000), Minus(Number(4), Number(-5)))), Number(0))	-1007
4	value	Minus(Plus(Plus(Number(12), Number(2)), Minus(Number(1000), Number(-5))), Number(0))	1019
5	value	Minus(Number(-5), Plus(Number(9), Minus(Minus(Number(12), Number(1000)), Number(12))))	986
4	value	Plus(Minus(Number(1000), Plus(Number(2), Number(2))), Minus(Number(1000), Number(9)))	1987
4	value	Plus(Minus(Plus(Number(2), Number(4)), Plus(Number(2), Number(4))), Number(0))	0
5	value	Plus(Plus(Plus(Minus(Number(9), Number(4)), Number(-5)), Number(0)), Number(0))	0
4	value	Minus(Minus(Number(-5), Number(4)), Plus(Number(4), Plus(Number(9), Number(0))))	-22
4	value	Minus(Plus(Number(0), Number(4)), Minus(Number(9), Plus(Number(4), Number(9))))	8
5	value	Plus(Plus(Number(-5), Plus(Number(-5), Minus(Number(-5), Number(12)))), Number(4))	-23
4	value	Minus(Plus(Number(2), Number(0)), Plus(Number(2), Plus(Number(-5), Number(-5))))	10
4	value	Plus(Plus(Number(12), Plus(Number(-5), Number(0))), Minus(Number(-5), Number(12)))	-10
6	value	Minus(Number(12), Plus(Plus(Number(9), Plus(Number(4), Minus(Number(9), Number(1000)))), Number(2)))	988
4	value	Plus(Plus(Minus(Number(12), Number(0)), Number(9)), Plus(Number(2), Minus(Number(4), Number(9))))	18
5	value	Plus(Number(2), Plus(Minus(Number(12), Plus(Number(9), Number(0))), Minus(Number(1000), Number(-5))))	1010
5	value	Minus(Minus(Number(2), Number(0)), Minus(Minus(Number(1000), Minus(Number(12), Number(9))), Number(1000)))	5
6	value	Plus(Minus(Plus(Number(0), Plus(Number(4), Minus(Number(2), Number(0)))), Number(-5)), Number(9))	20
5	value	Minus(Plus(Number(12), Plus(Minus(Number(2), Number(2)), Number(9))), Plus(Number(-5), Number(2)))	24
6	value	Plus(Plus(Plus(Number(12), Minus(Minus(Number(2), Number(-5)), Number(4))), Number(12)), Number(-5))	22
5	value	Plus(Minus(Minus(Plus(Number(-5), Number(4)), Number(12)), Number(0)), Minus(Number(9), Number(12)))	-16
5	value	Minus(Plus(Minus(Plus(Number(12), Number(12)), Number(-5)), Number(4)), Minus(Number(12), Number(2)))	23
4	value	Minus(Minus(Number(9), Minus(Number(2), Number(0))), Plus(Number(0), Plus(Number(-5), Number(1000))))	-988
6	value	Minus(Number(0), Minus(Minus(Number(9), Minus(Minus(Number(2), Number(2)), Number(-5))), Number(2)))	-2
4	value	Plus(Minus(Number(0), Number(1000)), Plus(Plus(Number(9), Number(9)), Minus(Number(0), Number(-5))))	-977
5	value	Minus(Plus(Minus(Number(1000), Number(9)), Number(4)), Minus(Plus(Number(12), Number(2)), Plus(Number(9), Minus(Number(9), Number(4)))))	995
5	value	Minus(Minus(Plus(Number(2), Number(9)), Number(12)), Minus(Minus(Number(9), Plus(Number(1000), Number(9))), Minus(Number(12), Number(4))))	1007
5	value	Minus(Minus(Minus(Number(12), Plus(Number(2), Number(2))), Number(0)), Plus(Minus(Number(-5), Minus(Number(4), Number(9))), Number(9)))	-1
6	value	Minus(Plus(Number(9), Plus(Minus(Minus(Number(12), Number(12)), Plus(Number(2), Number(12))), Minus(Number(9), Number(9)))), Number(1000))	-1005
5	value	Minus(Plus(Minus(Minus(Number(9), Number(9)), Number(12)), Plus(Plus(Number(0), Number(1000)), Minus(Number(9), Number(2)))), Number(1000))	-5
6	value	Minus(Minus(Plus(Minus(Number(4), Number(9)), Number(0)), Minus(Plus(Plus(Number(2), Number(9)), Number(-5)), Number(0))), Number(0))	-11
5	value	Plus(Minus(Plus(Number(-5), Number(4)), Number(-5)), Plus(Plus(Number(9), Number(4)), Plus(Minus(Number(-5), Number(0)), Number(2))))	14
5	value	Plus(Minus(Plus(Plus(Number(2), Number(0)), Number(12)), Minus(Number(12), Number(4))), Plus(Minus(Number(4), Number(-5)), Number(4)))	19
6	value	Plus(Number(-5), Minus(Plus(Plus(Minus(Number(12), Number(0)), Number(12)), Plus(Number(0), Number(9))), Minus(Number(4), Number(9))))	33
5	value	Plus(Minus(Number(12), Number(0)), Minus(Minus(Number(2), Number(9)), Minus(Minus(Number(12), Number(0)), Plus(Number(12), Number(12)))))	17
5	value	Plus(Plus(Number(12), Minus(Plus(Number(12), Number(4)), Number(0))), Minus(Number(4), Plus(Number(0), Plus(Number(4), Number(0)))))	28
6	value	Minus(Minus(Number(9), Number(0)), Minus(Minus(Number(0), Number(9)), Minus(Minus(Number(-5), Plus(Number(0), Number(9))), Number(12))))	-8
7	value	Plus(Minus(Plus(Minus(Plus(Number(1000), Minus(Number(0), Number(12))), Number(-5)), Minus(Number(2), Number(4))), Plus(Minus(Number(0), Plus(Number(2), Plus(Number(9), Number(2)))), Number(2))), Number(0))	1002
9	value	Plus(Minus(Minus(Minus(Number(2), Minus(Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0)), Number(4))), Plus(Plus(Number(0), Number(12)), Number(9))), Number(12)), Plus(Number(2), Number(2)))	-1023
8	value	Plus(Plus(Plus(Plus(Plus(Number(4), Number(12)), Number(9)), Plus(Minus(Number(0), Minus(Number(1000), Plus(Number(2), Number(9)))), Minus(Number(2), Number(2)))), Number(-5)), Minus(Number(9), Number(0)))	-960
6	value	Plus(Plus(Plus(Number(0), Minus(Number(0), Number(12))), Plus(Plus(Number(4), Plus(Number(12), Number(-5))), Plus(Minus(Number(2), Number(9)), Minus(Number(4), Number(9))))), Plus(Number(0), Number(1000)))	987
7	value	Minus(Plus(Number(2), Number(4)), Minus(Plus(Number(9), Number(12)), Minus(Plus(Number(4), Plus(Plus(Number(1000), Number(2)), Number(12))), Plus(Plus(Number(-5), Number(12)), Plus(Number(0), Number(2))))))	994
7	value	Minus(Minus(Minus(Minus(Number(4), Number(9)), Plus(Minus(Plus(Number(4), Number(0)), Number(-5)), Number(1000))), Plus(Number(2), Plus(Number(9), Plus(Plus(Number(1000), Number(12)), Number(2))))), Number(0))	-2039
6	value	Minus(Plus(Number(4), Number(0)), Minus(Plus(Plus(Number(9), Minus(Number(-5), Number(12))), Number(-5)), Plus(Plus(Number(0), Plus(Number(0), Number(4))), Minus(Number(2), Plus(Number(2), Number(-5))))))	26
5	value	Minus(Plus(Plus(Number(2), Number(1000)), Plus(Number(9), Plus(Number(12), Number(-5)))), Plus(Minus(Number(-5), Minus(Number(-5), Number(0))), Minus(Minus(Number(-5), Number(9)), Minus(Number(0), Number(-5)))))	1037
7	value	Plus(Plus(Number(9), Number(-5)), Plus(Plus(Plus(Minus(Number(-5), Number(-5)), Number(-5)), Minus(Plus(Number(0), Plus(Number(12), Number(1000))), Number(12))), Minus(Number(0), Plus(Number(1000), Number(2)))))	-3
6	value	Plus(Minus(Number(0), Minus(Number(9), Number(9))), Plus(Plus(Plus(Minus(Number(1000), Number(-5)), Number(9)), Plus(Plus(Number(2), Number(1000)), Number(12))), Plus(Minus(Number(12), Number(2)), Number(9))))	2047
8	value	Minus(Minus(Number(9), Minus(Minus(Plus(Minus(Plus(Number(12), Number(1000)), Number(2)), Number(9)), Number(12)), Number(1000))), Plus(Number(-5), Minus(Number(12), Minus(Minus(Number(2), Number(9)), Number(1000)))))	-1012
6	value	Minus(Plus(Number(12), Plus(Number(0), Minus(Minus(Number(4), Number(12)), Number(9)))), Plus(Minus(Minus(Number(1000), Minus(Number(1000), Number(1000))), Minus(Number(12), Number(1000))), Plus(Number(12), Number(1000))))	-3005
11	value	Minus(Minus(Number(4), Minus(Number(0), Number(4))), Minus(Plus(Number(1000), Minus(Plus(Number(-5), Number(4)), Plus(Number(4), Number(-5)))), Minus(Plus(Minus(Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4)), Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5))))), Minus(Minus(Number(0), Number(1000)), Minus(Number(0), Number(9)))), Number(9))))	-1936
11	value	Minus(Minus(Plus(Number(1000), Minus(Number(12), Number(9))), Number(2)), Minus(Plus(Number(12), Minus(Number(-5), Minus(Minus(Minus(Number(12), Number(0)), Number(0)), Number(2)))), Minus(Plus(Minus(Number(2), Number(9)), Minus(Minus(Number(2), Number(0)), Number(4))), Minus(Plus(Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000))), Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5))), Number(4)))))	25
9	value	Minus(Minus(Plus(Number(4), Minus(Plus(Number(4), Number(0)), Minus(Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0))), Number(2)))), Minus(Plus(Number(0), Minus(Number(9), Minus(Number(2), Number(1000)))), Minus(Plus(Number(2), Number(12)), Plus(Plus(Number(2), Number(-5)), Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0)))))), Minus(Plus(Minus(Minus(Number(-5), Number(9)), Plus(Number(0), Plus(Number(2), Number(9)))), Number(1000)), Plus(Number(12), Number(0))))	-2925
9	value	Plus(Plus(Plus(Plus(Plus(Number(0), Plus(Number(12), Plus(Number(1000), Number(-5)))), Plus(Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2))), Minus(Number(9), Plus(Number(-5), Number(0))))), Number(9)), Plus(Plus(Minus(Number(1000), Number(9)), Number(12)), Plus(Minus(Number(9), Number(2)), Minus(Number(12), Number(-5))))), Minus(Number(9), Minus(Minus(Number(2), Number(0)), Plus(Plus(Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5))), Number(2)), Number(12)))))	3080
9	value	Plus(Minus(Plus(Minus(Minus(Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12))), Plus(Number(0), Number(2))), Plus(Number(12), Minus(Number(12), Number(-5)))), Minus(Number(2), Number(9))), Minus(Number(4), Number(-5))), Plus(Minus(Plus(Plus(Number(-5), Number(12)), Number(1000)), Minus(Number(4), Number(1000))), Minus(Minus(Minus(Number(12), Number(9)), Minus(Number(4), Number(0))), Plus(Plus(Number(2), Minus(Number(9), Number(4))), Minus(Number(0), Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4))))))))	965
11	value	Plus(Plus(Plus(Minus(Plus(Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4)))), Minus(Minus(Number(4), Number(-5)), Number(4))), Minus(Minus(Number(4), Number(0)), Number(4))), Number(1000)), Minus(Minus(Plus(Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))), Number(12)), Number(2)), Minus(Number(1000), Plus(Number(4), Number(2))))), Minus(Plus(Number(12), Number(4)), Number(4)))	2006
10	value	Plus(Minus(Plus(Number(0), Number(9)), Minus(Plus(Number(0), Number(12)), Plus(Minus(Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12)))), Number(-5)), Minus(Number(-5), Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000)))))), Plus(Plus(Minus(Number(2), Plus(Number(-5), Minus(Number(0), Number(-5)))), Plus(Minus(Number(1000), Number(2)), Number(-5))), Minus(Plus(Plus(Number(0), Minus(Number(-5), Plus(Number(12), Number(2)))), Number(-5)), Number(4))))	-57
10	value	Plus(Minus(Minus(Minus(Minus(Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2)), Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0)))), Minus(Number(-5), Number(2))), Minus(Minus(Number(1000), Plus(Number(12), Number(2))), Number(0))), Minus(Minus(Plus(Minus(Number(1000), Plus(Number(-5), Number(-5))), Minus(Plus(Number(4), Number(0)), Number(4))), Number(0)), Number(12))), Minus(Minus(Number(-5), Number(4)), Plus(Plus(Number(12), Number(-5)), Minus(Minus(Number(4), Number(4)), Number(12)))))	-2010
8	value	Plus(Plus(Plus(Plus(Plus(Number(-5), Minus(Number(4), Number(9))), Plus(Number(1000), Minus(Number(4), Number(-5)))), Plus(Number(4), Plus(Number(-5), Plus(Plus(Number(12), Number(-5)), Number(1000))))), Plus(Minus(Number(9), Number(1000)), Plus(Number(12), Minus(Number(-5), Number(12))))), Minus(Minus(Plus(Plus(Plus(Number(2), Number(-5)), Minus(Number(2), Number(0))), Plus(Plus(Number(12), Plus(Number(9), Number(4))), Minus(Number(4), Number(-5)))), Number(1000)), Plus(Minus(Number(12), Number(12)), Minus(Number(12), Number(-5)))))	25
9	value	Minus(Plus(Minus(Minus(Minus(Number(4), Number(4)), Plus(Number(1000), Number(0))), Minus(Plus(Plus(Number(9), Number(-5)), Number(0)), Plus(Number(9), Number(1000)))), Minus(Minus(Number(9), Plus(Minus(Number(9), Number(9)), Number(0))), Plus(Minus(Number(1000), Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000))), Minus(Plus(Number(2), Number(2)), Number(9))))), Minus(Plus(Number(12), Minus(Number(12), Plus(Minus(Minus(Number(0), Number(12)), Number(12)), Plus(Number(12), Number(1000))))), Plus(Number(-5), Number(9))))	-1
10	value	Minus(Minus(Minus(Minus(Minus(Number(1000), Plus(Number(1000), Number(2))), Number(4)), Plus(Plus(Number(12), Number(0)), Minus(Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))), Number(1000)))), Minus(Plus(Number(-5), Minus(Plus(Minus(Number(9), Number(2)), Number(1000)), Minus(Minus(Number(1000), Number(-5)), Number(0)))), Minus(Number(2), Number(1000)))), Plus(Minus(Number(2), Minus(Number(1000), Minus(Plus(Number(12), Number(2)), Number(1000)))), Plus(Plus(Number(-5), Number(1000)), Number(12))))	944
9	value	Minus(Minus(Minus(Plus(Number(2), Number(9)), Plus(Minus(Number(2), Number(0)), Number(4))), Minus(Minus(Number(2), Number(2)), Number(4))), Minus(Plus(Number(1000), Plus(Minus(Plus(Number(-5), Number(0)), Number(-5)), Minus(Minus(Number(1000), Minus(Number(0), Minus(Number(2), Number(0)))), Plus(Number(9), Plus(Number(4), Number(1000)))))), Minus(Minus(Plus(Number(1000), Plus(Number(0), Minus(Number(0), Number(1000)))), Number(4)), Minus(Plus(Minus(Number(-5), Number(4)), Number(2)), Plus(Number(0), Plus(Number(0), Number(4)))))))	-973
0	text	Number(2)	"2"
0	text	Number(4)	"4"
0	text	Number(9)	"9"
0	text	Number(12)	"12"
0	text	Number(1000)	"1000"
0	text	Number(0)	"0"
0	text	Number(-5)	"-5"
2	text	Minus(Number(2), Number(4))	"(2 - 4)"
2	text	Minus(Number(4), Number(2))	"(4 - 2)"
2	text	Plus(Number(2), Number(4))	"(2 + 4)"
2	text	Plus(Number(4), Number(2))	"(4 + 2)"
2	text	Minus(Number(2), Number(9))	"(2 - 9)"
2	text	Minus(Number(9), Number(2))	"(9 - 2)"
2	text	Plus(Number(2), Number(9))	"(2 + 9)"
2	text	Plus(Number(9), Number(2))	"(9 + 2)"
2	text	Minus(Number(4), Number(9))	"(4 - 9)"
2	text	Minus(Number(9), Number(4))	"(9 - 4)"
2	text	Plus(Number(4), Number(9))	"(4 + 9)"
2	text	Plus(Number(9), Number(4))	"(9 + 4)"
2	text	Minus(Number(12), Number(2))	"(12 - 2)"
2	text	Minus(Number(2), Number(12))	"(2 - 12)"
2	text	Plus(Number(12), Number(2))	"(12 + 2)"
2	text	Plus(Number(2), Number(12))	"(2 + 12)"
2	text	Minus(Number(12), Number(4))	"(12 - 4)"
2	text	Minus(Number(4), Number(12))	"(4 - 12)"
2	text	Plus(Number(12), Number(4))	"(12 + 4)"
2	text	Plus(Number(4), Number(12))	"(4 + 12)"
2	text	Minus(Number(12), Number(9))	"(12 - 9)"
2	text	Minus(Number(9), Number(12))	"(9 - 12)"
2	text	Plus(Number(12), Number(9))	"(12 + 9)"
2	text	Plus(Number(9), Number(12))	"(9 + 12)"
2	text	Minus(Number(1000), Number(2))	"(1000 - 2)"
2	text	Minus(Number(2), Number(1000))	"(2 - 1000)"
2	text	Plus(Number(1000), Number(2))	"(1000 + 2)"
2	text	Plus(Number(2), Number(1000))	"(2 + 1000)"
2	text	Minus(Number(1000), Number(4))	"(1000 - 4)"
2	text	Minus(Number(4), Number(1000))	"(4 - 1000)"
2	text	Plus(Number(1000), Number(4))	"(1000 + 4)"
2	text	Plus(Number(4), Number(1000))	"(4 + 1000)"
2	text	Minus(Number(1000), Number(9))	"(1000 - 9)"
2	text	Minus(Number(9), Number(1000))	"(9 - 1000)"
2	text	Plus(Number(1000), Number(9))	"(1000 + 9)"
2	text	Plus(Number(9), Number(1000))	"(9 + 1000)"
2	text	Minus(Number(1000), Number(12))	"(1000 - 12)"
2	text	Minus(Number(12), Number(1000))	"(12 - 1000)"
2	text	Plus(Number(1000), Number(12))	"(1000 + 12)"
2	text	Plus(Number(12), Number(1000))	"(12 + 1000)"
2	text	Minus(Number(0), Number(2))	"(0 - 2)"
2	text	Minus(Number(2), Number(0))	"(2 - 0)"
2	text	Plus(Number(0), Number(2))	"(0 + 2)"
2	text	Plus(Number(2), Number(0))	"(2 + 0)"
2	text	Minus(Number(0), Number(4))	"(0 - 4)"
2	text	Minus(Number(2), Number(2))	"(2 - 2)"
2	text	Minus(Number(4), Number(0))	"(4 - 0)"
2	text	Plus(Number(0), Number(4))	"(0 + 4)"
2	text	Plus(Number(2), Number(2))	"(2 + 2)"
2	text	Plus(Number(4), Number(0))	"(4 + 0)"
2	text	Minus(Number(-5), Number(2))	"(-5 - 2)"
2	text	Minus(Number(2), Number(-5))	"(2 - -5)"
2	text	Plus(Number(-5), Number(2))	"(-5 + 2)"
2	text	Plus(Number(2), Number(-5))	"(2 + -5)"
2	text	Minus(Number(4), Number(4))	"(4 - 4)"
2	text	Plus(Number(4), Number(4))	"(4 + 4)"
2	text	Minus(Number(-5), Number(4))	"(-5 - 4)"
2	text	Minus(Number(0), Number(9))	"(0 - 9)"
2	text	Minus(Number(4), Number(-5))	"(4 - -5)"
2	text	Minus(Number(9), Number(0))	"(9 - 0)"
2	text	Plus(Number(-5), Number(4))	"(-5 + 4)"
2	text	Plus(Number(0), Number(9))	"(0 + 9)"
2	text	Plus(Number(4), Number(-5))	"(4 + -5)"
2	text	Plus(Number(9), Number(0))	"(9 + 0)"
2	text	Minus(Number(0), Number(12))	"(0 - 12)"
2	text	Minus(Number(12), Number(0))	"(12 - 0)"
2	text	Plus(Number(0), Number(12))	"(0 + 12)"
2	text	Plus(Number(12), Number(0))	"(12 + 0)"
2	text	Minus(Number(-5), Number(9))	"(-5 - 9)"
2	text	Minus(Number(9), Number(-5))	"(9 - -5)"
2	text	Plus(Number(-5), Number(9))	"(-5 + 9)"
2	text	Plus(Number(9), Number(-5))	"(9 + -5)"
2	text	Minus(Number(-5), Number(12))	"(-5 - 12)"
2	text	Minus(Number(12), Number(-5))	"(12 - -5)"
2	text	Plus(Number(-5), Number(12))	"(-5 + 12)"
2	text	Plus(Number(12), Number(-5))	"(12 + -5)"
2	text	Minus(Number(9), Number(9))	"(9 - 9)"
2	text	Plus(Number(9), Number(9))	"(9 + 9)"
2	text	Minus(Number(12), Number(12))	"(12 - 12)"
2	text	Plus(Number(12), Number(12))	"(12 + 12)"
2	text	Minus(Number(0), Number(1000))	"(0 - 1000)"
2	text	Minus(Number(1000), Number(0))	"(1000 - 0)"
2	text	Plus(Number(0), Number(1000))	"(0 + 1000)"
2	text	Plus(Number(1000), Number(0))	"(1000 + 0)"
2	text	Minus(Number(-5), Number(1000))	"(-5 - 1000)"
2	text	Minus(Number(1000), Number(-5))	"(1000 - -5)"
2	text	Plus(Number(-5), Number(1000))	"(-5 + 1000)"
2	text	Plus(Number(1000), Number(-5))	"(1000 + -5)"
2	text	Minus(Number(1000), Number(1000))	"(1000 - 1000)"
2	text	Plus(Number(1000), Number(1000))	"(1000 + 1000)"
2	text	Minus(Number(0), Number(0))	"(0 - 0)"
2	text	Plus(Number(0), Number(0))	"(0 + 0)"
2	text	Minus(Number(-5), Number(0))	"(-5 - 0)"
2	text	Minus(Number(0), Number(-5))	"(0 - -5)"
2	text	Plus(Number(-5), Number(0))	"(-5 + 0)"
2	text	Plus(Number(0), Number(-5))	"(0 + -5)"
2	text	Minus(Number(-5), Number(-5))	"(-5 - -5)"
2	text	Plus(Number(-5), Number(-5))	"(-5 + -5)"
3	text	Plus(Plus(Number(4), Number(2)), Number(9))	"((4 + 2) + 9)"
3	text	Minus(Number(4), Plus(Number(4), Number(2)))	"(4 - (4 + 2))"
3	text	Minus(Number(2), Plus(Number(4), Number(-5)))	"(2 - (4 + -5))"
3	text	Plus(Number(9), Plus(Number(0), Number(2)))	"(9 + (0 + 2))"
3	text	Minus(Minus(Number(2), Number(12)), Number(0))	"((2 - 12) - 0)"
3	text	Plus(Number(4), Minus(Number(-5), Number(9)))	"(4 + (-5 - 9))"
3	text	Plus(Plus(Number(9), Number(4)), Number(9))	"((9 + 4) + 9)"
3	text	Minus(Number(4), Minus(Number(4), Number(1000)))	"(4 - (4 - 1000))"
3	text	Plus(Number(1000), Minus(Number(1000), Number(2)))	"(1000 + (1000 - 2))"
3	text	Plus(Number(-5), Minus(Number(-5), Number(1000)))	"(-5 + (-5 - 1000))"
3	text	Minus(Number(1000), Minus(Number(1000), Number(0)))	"(1000 - (1000 - 0))"
3	text	Minus(Number(0), Minus(Number(0), Number(-5)))	"(0 - (0 - -5))"
4	text	Plus(Number(4), Minus(Number(2), Plus(Number(9), Number(1000))))	"(4 + (2 - (9 + 1000)))"
3	text	Plus(Plus(Number(2), Number(12)), Plus(Number(-5), Number(4)))	"((2 + 12) + (-5 + 4))"
4	text	Minus(Number(4), Minus(Plus(Number(9), Number(12)), Number(-5)))	"(4 - ((9 + 12) - -5))"
3	text	Plus(Plus(Number(2), Number(0)), Plus(Number(9), Number(1000)))	"((2 + 0) + (9 + 1000))"
3	text	Plus(Minus(Number(2), Number(4)), Plus(Number(0), Number(4)))	"((2 - 4) + (0 + 4))"
4	text	Plus(Minus(Number(0), Plus(Number(2), Number(4))), Number(-5))	"((0 - (2 + 4)) + -5)"
3	text	Minus(Plus(Number(2), Number(0)), Minus(Number(2), Number(12)))	"((2 + 0) - (2 - 12))"
4	text	Minus(Plus(Plus(Number(12), Number(4)), Number(4)), Number(-5))	"(((12 + 4) + 4) - -5)"
4	text	Plus(Minus(Plus(Number(9), Number(12)), Number(0)), Number(12))	"(((9 + 12) - 0) + 12)"
4	text	Minus(Number(0), Minus(Number(-5), Plus(Number(1000), Number(9))))	"(0 - (-5 - (1000 + 9)))"
4	text	Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(12)))	"(12 + ((1000 + 12) + 12))"
4	text	Minus(Minus(Number(2), Minus(Number(0), Number(1000))), Number(1000))	"((2 - (0 - 1000)) - 1000)"
4	text	Minus(Minus(Number(2), Number(9)), Minus(Plus(Number(12), Number(-5)), Number(2)))	"((2 - 9) - ((12 + -5) - 2))"
5	text	Plus(Minus(Number(2), Plus(Number(1000), Minus(Number(4), Number(-5)))), Number(0))	"((2 - (1000 + (4 - -5))) + 0)"
4	text	Minus(Plus(Plus(Number(12), Number(2)), Minus(Number(1000), Number(-5))), Number(0))	"(((12 + 2) + (1000 - -5)) - 0)"
5	text	Minus(Number(-5), Plus(Number(9), Minus(Minus(Number(12), Number(1000)), Number(12))))	"(-5 - (9 + ((12 - 1000) - 12)))"
4	text	Plus(Minus(Number(1000), Plus(Number(2), Number(2))), Minus(Number(1000), Number(9)))	"((1000 - (2 + 2)) + (1000 - 9))"
4	text	Plus(Minus(Plus(Number(2), Number(4)), Plus(Number(2), Number(4))), Number(0))	"(((2 + 4) - (2 + 4)) + 0)"
5	text	Plus(Plus(Plus(Minus(Number(9), Number(4)), Number(-5)), Number(0)), Number(0))	"((((9 - 4) + -5) + 0) + 0)"
4	text	Minus(Minus(Number(-5), Number(4)), Plus(Number(4), Plus(Number(9), Number(0))))	"((-5 - 4) - (4 + (9 + 0)))"
4	text	Minus(Plus(Number(0), Number(4)), Minus(Number(9), Plus(Number(4), Number(9))))	"((0 + 4) - (9 - (4 + 9)))"
5	text	Plus(Plus(Number(-5), Plus(Number(-5), Minus(Number(-5), Number(12)))), Number(4))	"((-5 + (-5 + (-5 - 12))) + 4)"
4	text	Minus(Plus(Number(2), Number(0)), Plus(Number(2), Plus(Number(-5), Number(-5))))	"((2 + 0) - (2 + (-5 + -5)))"
4	text	Plus(Plus(Number(12), Plus(Number(-5), Number(0))), Minus(Number(-5), Number(12)))	"((12 + (-5 + 0)) + (-5 - 12))"
6	text	Minus(Number(12), Plus(Plus(Number(9), Plus(Number(4), Minus(Number(9), Number(1000)))), Number(2)))	"(12 - ((9 + (4 + (9 - 1000))) + 2))"
4	text	Plus(Plus(Minus(Number(12), Number(0)), Number(9)), Plus(Number(2), Minus(Number(4), Number(9))))	"(((12 - 0) + 9) + (2 + (4 - 9)))"
5	text	Plus(Number(2), Plus(Minus(Number(12), Plus(Number(9), Number(0))), Minus(Number(1000), Number(-5))))	"(2 + ((12 - (9 + 0)) + (1000 - -5)))"
5	text	Minus(Minus(Number(2), Number(0)), Minus(Minus(Number(1000), Minus(Number(12), Number(9))), Number(1000)))	"((2 - 0) - ((1000 - (12 - 9)) - 1000))"
6	text	Plus(Minus(Plus(Number(0), Plus(Number(4), Minus(Number(2), Number(0)))), Number(-5)), Number(9))	"(((0 + (4 + (2 - 0))) - -5) + 9)"
5	text	Minus(Plus(Number(12), Plus(Minus(Number(2), Number(2)), Number(9))), Plus(Number(-5), Number(2)))	"((12 + ((2 - 2) + 9)) - (-5 + 2))"
6	text	Plus(Plus(Plus(Number(12), Minus(Minus(Number(2), Number(-5)), Number(4))), Number(12)), Number(-5))	"(((12 + ((2 - -5) - 4)) + 12) + -5)"
5	text	Plus(Minus(Minus(Plus(Number(-5), Number(4)), Number(12)), Number(0)), Minus(Number(9), Number(12)))	"((((-5 + 4) - 12) - 0) + (9 - 12))"
5	text	Minus(Plus(Minus(Plus(Number(12), Number(12)), Number(-5)), Number(4)), Minus(Number(12), Number(2)))	"((((12 + 12) - -5) + 4) - (12 - 2))"
4	text	Minus(Minus(Number(9), Minus(Number(2), Number(0))), Plus(Number(0), Plus(Number(-5), Number(1000))))	"((9 - (2 - 0)) - (0 + (-5 + 1000)))"
6	text	Minus(Number(0), Minus(Minus(Number(9), Minus(Minus(Number(2), Number(2)), Number(-5))), Number(2)))	"(0 - ((9 - ((2 - 2) - -5)) - 2))"
4	text	Plus(Minus(Number(0), Number(1000)), Plus(Plus(Number(9), Number(9)), Minus(Number(0), Number(-5))))	"((0 - 1000) + ((9 + 9) + (0 - -5)))"
5	text	Minus(Plus(Minus(Number(1000), Number(9)), Number(4)), Minus(Plus(Number(12), Number(2)), Plus(Number(9), Minus(Number(9), Number(4)))))	"(((1000 - 9) + 4) - ((12 + 2) - (9 + (9 - 4))))"
5	text	Minus(Minus(Plus(Number(2), Number(9)), Number(12)), Minus(Minus(Number(9), Plus(Number(1000), Number(9))), Minus(Number(12), Number(4))))	"(((2 + 9) - 12) - ((9 - (1000 + 9)) - (12 - 4)))"
5	text	Minus(Minus(Minus(Number(12), Plus(Number(2), Number(2))), Number(0)), Plus(Minus(Number(-5), Minus(Number(4), Number(9))), Number(9)))	"(((12 - (2 + 2)) - 0) - ((-5 - (4 - 9)) + 9))"
6	text	Minus(Plus(Number(9), Plus(Minus(Minus(Number(12), Number(12)), Plus(Number(2), Number(12))), Minus(Number(9), Number(9)))), Number(1000))	"((9 + (((12 - 12) - (2 + 12)) + (9 - 9))) - 1000)"
5	text	Minus(Plus(Minus(Minus(Number(9), Number(9)), Number(12)), Plus(Plus(Number(0), Number(1000)), Minus(Number(9), Number(2)))), Number(1000))	"((((9 - 9) - 12) + ((0 + 1000) + (9 - 2))) - 1000)"
6	text	Minus(Minus(Plus(Minus(Number(4), Number(9)), Number(0)), Minus(Plus(Plus(Number(2), Number(9)), Number(-5)), Number(0))), Number(0))	"((((4 - 9) + 0) - (((2 + 9) + -5) - 0)) - 0)"
5	text	Plus(Minus(Plus(Number(-5), Number(4)), Number(-5)), Plus(Plus(Number(9), Number(4)), Plus(Minus(Number(-5), Number(0)), Number(2))))	"(((-5 + 4) - -5) + ((9 + 4) + ((-5 - 0) + 2)))"
5	text	Plus(Minus(Plus(Plus(Number(2), Number(0)), Number(12)), Minus(Number(12), Number(4))), Plus(Minus(Number(4), Number(-5)), Number(4)))	"((((2 + 0) + 12) - (12 - 4)) + ((4 - -5) + 4))"
6	text	Plus(Number(-5), Minus(Plus(Plus(Minus(Number(12), Number(0)), Number(12)), Plus(Number(0), Number(9))), Minus(Number(4), Number(9))))	"(-5 + ((((12 - 0) + 12) + (0 + 9)) - (4 - 9)))"
5	text	Plus(Minus(Number(12), Number(0)), Minus(Minus(Number(2), Number(9)), Minus(Minus(Number(12), Number(0)), Plus(Number(12), Number(12)))))	"((12 - 0) + ((2 - 9) - ((12 - 0) - (12 + 12))))"
5	text	Plus(Plus(Number(12), Minus(Plus(Number(12), Number(4)), Number(0))), Minus(Number(4), Plus(Number(0), Plus(Number(4), Number(0)))))	"((12 + ((12 + 4) - 0)) + (4 - (0 + (4 + 0))))"
6	text	Minus(Minus(Number(9), Number(0)), Minus(Minus(Number(0), Number(9)), Minus(Minus(Number(-5), Plus(Number(0), Number(9))), Number(12))))	"((9 - 0) - ((0 - 9) - ((-5 - (0 + 9)) - 12)))"
7	text	Plus(Minus(Plus(Minus(Plus(Number(1000), Minus(Number(0), Number(12))), Number(-5)), Minus(Number(2), Number(4))), Plus(Minus(Number(0), Plus(Number(2), Plus(Number(9), Number(2)))), Number(2))), Number(0))	"(((((1000 + (0 - 12)) - -5) + (2 - 4)) - ((0 - (2 + (9 + 2))) + 2)) + 0)"
9	text	Plus(Minus(Minus(Minus(Number(2), Minus(Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0)), Number(4))), Plus(Plus(Number(0), Number(12)), Number(9))), Number(12)), Plus(Number(2), Number(2)))	"((((2 - ((((0 + 1000) - 0) + 0) - 4)) - ((0 + 12) + 9)) - 12) + (2 + 2))"
8	text	Plus(Plus(Plus(Plus(Plus(Number(4), Number(12)), Number(9)), Plus(Minus(Number(0), Minus(Number(1000), Plus(Number(2), Number(9)))), Minus(Number(2), Number(2)))), Number(-5)), Minus(Number(9), Number(0)))	"(((((4 + 12) + 9) + ((0 - (1000 - (2 + 9))) + (2 - 2))) + -5) + (9 - 0))"
6	text	Plus(Plus(Plus(Number(0), Minus(Number(0), Number(12))), Plus(Plus(Number(4), Plus(Number(12), Number(-5))), Plus(Minus(Number(2), Number(9)), Minus(Number(4), Number(9))))), Plus(Number(0), Number(1000)))	"(((0 + (0 - 12)) + ((4 + (12 + -5)) + ((2 - 9) + (4 - 9)))) + (0 + 1000))"
7	text	Minus(Plus(Number(2), Number(4)), Minus(Plus(Number(9), Number(12)), Minus(Plus(Number(4), Plus(Plus(Number(1000), Number(2)), Number(12))), Plus(Plus(Number(-5), Number(12)), Plus(Number(0), Number(2))))))	"((2 + 4) - ((9 + 12) - ((4 + ((1000 + 2) + 12)) - ((-5 + 12) + (0 + 2)))))"
7	text	Minus(Minus(Minus(Minus(Number(4), Number(9)), Plus(Minus(Plus(Number(4), Number(0)), Number(-5)), Number(1000))), Plus(Number(2), Plus(Number(9), Plus(Plus(Number(1000), Number(12)), Number(2))))), Number(0))	"((((4 - 9) - (((4 + 0) - -5) + 1000)) - (2 + (9 + ((1000 + 12) + 2)))) - 0)"
6	text	Minus(Plus(Number(4), Number(0)), Minus(Plus(Plus(Number(9), Minus(Number(-5), Number(12))), Number(-5)), Plus(Plus(Number(0), Plus(Number(0), Number(4))), Minus(Number(2), Plus(Number(2), Number(-5))))))	"((4 + 0) - (((9 + (-5 - 12)) + -5) - ((0 + (0 + 4)) + (2 - (2 + -5)))))"
5	text	Minus(Plus(Plus(Number(2), Number(1000)), Plus(Number(9), Plus(Number(12), Number(-5)))), Plus(Minus(Number(-5), Minus(Number(-5), Number(0))), Minus(Minus(Number(-5), Number(9)), Minus(Number(0), Number(-5)))))	"(((2 + 1000) + (9 + (12 + -5))) - ((-5 - (-5 - 0)) + ((-5 - 9) - (0 - -5))))"
7	text	Plus(Plus(Number(9), Number(-5)), Plus(Plus(Plus(Minus(Number(-5), Number(-5)), Number(-5)), Minus(Plus(Number(0), Plus(Number(12), Number(1000))), Number(12))), Minus(Number(0), Plus(Number(1000), Number(2)))))	"((9 + -5) + ((((-5 - -5) + -5) + ((0 + (12 + 1000)) - 12)) + (0 - (1000 + 2))))"
6	text	Plus(Minus(Number(0), Minus(Number(9), Number(9))), Plus(Plus(Plus(Minus(Number(1000), Number(-5)), Number(9)), Plus(Plus(Number(2), Number(1000)), Number(12))), Plus(Minus(Number(12), Number(2)), Number(9))))	"((0 - (9 - 9)) + ((((1000 - -5) + 9) + ((2 + 1000) + 12)) + ((12 - 2) + 9)))"
8	text	Minus(Minus(Number(9), Minus(Minus(Plus(Minus(Plus(Number(12), Number(1000)), Number(2)), Number(9)), Number(12)), Number(1000))), Plus(Number(-5), Minus(Number(12), Minus(Minus(Number(2), Number(9)), Number(1000)))))	"((9 - (((((12 + 1000) - 2) + 9) - 12) - 1000)) - (-5 + (12 - ((2 - 9) - 1000))))"
6	text	Minus(Plus(Number(12), Plus(Number(0), Minus(Minus(Number(4), Number(12)), Number(9)))), Plus(Minus(Minus(Number(1000), Minus(Number(1000), Number(1000))), Minus(Number(12), Number(1000))), Plus(Number(12), Number(1000))))	"((12 + (0 + ((4 - 12) - 9))) - (((1000 - (1000 - 1000)) - (12 - 1000)) + (12 + 1000)))"
11	text	Minus(Minus(Number(4), Minus(Number(0), Number(4))), Minus(Plus(Number(1000), Minus(Plus(Number(-5), Number(4)), Plus(Number(4), Number(-5)))), Minus(Plus(Minus(Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4)), Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5))))), Minus(Minus(Number(0), Number(1000)), Minus(Number(0), Number(9)))), Number(9))))	"((4 - (0 - 4)) - ((1000 + ((-5 + 4) - (4 + -5))) - ((((((2 - 2) - 0) + 4) - (((((2 - 4) + -5) + (0 - (9 + 4))) - (12 + (4 + 9))) - ((12 + 9) - (9 - -5)))) + ((0 - 1000) - (0 - 9))) - 9)))"
11	text	Minus(Minus(Plus(Number(1000), Minus(Number(12), Number(9))), Number(2)), Minus(Plus(Number(12), Minus(Number(-5), Minus(Minus(Minus(Number(12), Number(0)), Number(0)), Number(2)))), Minus(Plus(Minus(Number(2), Number(9)), Minus(Minus(Number(2), Number(0)), Number(4))), Minus(Plus(Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000))), Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5))), Number(4)))))	"(((1000 + (12 - 9)) - 2) - ((12 + (-5 - (((12 - 0) - 0) - 2))) - (((2 - 9) + ((2 - 0) - 4)) - ((((4 + 12) - (4 - 1000)) + (((((2 + -5) - (12 - 2)) + (12 - 12)) - (9 + (9 + 12))) - -5)) - 4))))"
9	text	Minus(Minus(Plus(Number(4), Minus(Plus(Number(4), Number(0)), Minus(Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0))), Number(2)))), Minus(Plus(Number(0), Minus(Number(9), Minus(Number(2), Number(1000)))), Minus(Plus(Number(2), Number(12)), Plus(Plus(Number(2), Number(-5)), Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0)))))), Minus(Plus(Minus(Minus(Number(-5), Number(9)), Plus(Number(0), Plus(Number(2), Number(9)))), Number(1000)), Plus(Number(12), Number(0))))	"(((4 + ((4 + 0) - ((((0 + -5) - 9) - ((4 + 0) - 0)) - 2))) - ((0 + (9 - (2 - 1000))) - ((2 + 12) - ((2 + -5) + (((1000 - 9) + 9) + 0))))) - ((((-5 - 9) - (0 + (2 + 9))) + 1000) - (12 + 0)))"
9	text	Plus(Plus(Plus(Plus(Plus(Number(0), Plus(Number(12), Plus(Number(1000), Number(-5)))), Plus(Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2))), Minus(Number(9), Plus(Number(-5), Number(0))))), Number(9)), Plus(Plus(Minus(Number(1000), Number(9)), Number(12)), Plus(Minus(Number(9), Number(2)), Minus(Number(12), Number(-5))))), Minus(Number(9), Minus(Minus(Number(2), Number(0)), Plus(Plus(Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5))), Number(2)), Number(12)))))	"(((((0 + (12 + (1000 + -5))) + (((1000 + -5) + ((2 + -5) + 2)) + (9 - (-5 + 0)))) + 9) + (((1000 - 9) + 12) + ((9 - 2) + (12 - -5)))) + (9 - ((2 - 0) - ((((4 + 2) - ((2 - 9) - -5)) + 2) + 12))))"
9	text	Plus(Minus(Plus(Minus(Minus(Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12))), Plus(Number(0), Number(2))), Plus(Number(12), Minus(Number(12), Number(-5)))), Minus(Number(2), Number(9))), Minus(Number(4), Number(-5))), Plus(Minus(Plus(Plus(Number(-5), Number(12)), Number(1000)), Minus(Number(4), Number(1000))), Minus(Minus(Minus(Number(12), Number(9)), Minus(Number(4), Number(0))), Plus(Plus(Number(2), Minus(Number(9), Number(4))), Minus(Number(0), Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4))))))))	"((((((2 + ((9 - 1000) - 12)) - (0 + 2)) - (12 + (12 - -5))) + (2 - 9)) - (4 - -5)) + ((((-5 + 12) + 1000) - (4 - 1000)) + (((12 - 9) - (4 - 0)) - ((2 + (9 - 4)) + (0 - (4 - ((-5 + -5) - 4)))))))"
11	text	Plus(Plus(Plus(Minus(Plus(Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4)))), Minus(Minus(Number(4), Number(-5)), Number(4))), Minus(Minus(Number(4), Number(0)), Number(4))), Number(1000)), Minus(Minus(Plus(Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))), Number(12)), Number(2)), Minus(Number(1000), Plus(Number(4), Number(2))))), Minus(Plus(Number(12), Number(4)), Number(4)))	"((((((4 + (0 + (2 - 4))) + ((4 - -5) - 4)) - ((4 - 0) - 4)) + 1000) + (((((((1000 - 9) + ((-5 - 12) + 1000)) + (9 - 9)) + (4 + (0 + (-5 - 2)))) + 12) - 2) - (1000 - (4 + 2)))) + ((12 + 4) - 4))"
10	text	Plus(Minus(Plus(Number(0), Number(9)), Minus(Plus(Number(0), Number(12)), Plus(Minus(Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12)))), Number(-5)), Minus(Number(-5), Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000)))))), Plus(Plus(Minus(Number(2), Plus(Number(-5), Minus(Number(0), Number(-5)))), Plus(Minus(Number(1000), Number(2)), Number(-5))), Minus(Plus(Plus(Number(0), Minus(Number(-5), Plus(Number(12), Number(2)))), Number(-5)), Number(4))))	"(((0 + 9) - ((0 + 12) - ((((12 - 4) - (9 - (0 - 12))) - -5) + (-5 - (((12 - 4) + ((0 + 1000) + 1000)) - 1000))))) + (((2 - (-5 + (0 - -5))) + ((1000 - 2) + -5)) + (((0 + (-5 - (12 + 2))) + -5) - 4)))"
10	text	Plus(Minus(Minus(Minus(Minus(Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2)), Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0)))), Minus(Number(-5), Number(2))), Minus(Minus(Number(1000), Plus(Number(12), Number(2))), Number(0))), Minus(Minus(Plus(Minus(Number(1000), Plus(Number(-5), Number(-5))), Minus(Plus(Number(4), Number(0)), Number(4))), Number(0)), Number(12))), Minus(Minus(Number(-5), Number(4)), Plus(Plus(Number(12), Number(-5)), Minus(Minus(Number(4), Number(4)), Number(12)))))	"(((((((2 + (1000 + (4 - 9))) - 2) - (12 + ((1000 + 12) + 0))) - (-5 - 2)) - ((1000 - (12 + 2)) - 0)) - ((((1000 - (-5 + -5)) + ((4 + 0) - 4)) - 0) - 12)) + ((-5 - 4) - ((12 + -5) + ((4 - 4) - 12))))"
8	text	Plus(Plus(Plus(Plus(Plus(Number(-5), Minus(Number(4), Number(9))), Plus(Number(1000), Minus(Number(4), Number(-5)))), Plus(Number(4), Plus(Number(-5), Plus(Plus(Number(12), Number(-5)), Number(1000))))), Plus(Minus(Number(9), Number(1000)), Plus(Number(12), Minus(Number(-5), Number(12))))), Minus(Minus(Plus(Plus(Plus(Number(2), Number(-5)), Minus(Number(2), Number(0))), Plus(Plus(Number(12), Plus(Number(9), Number(4))), Minus(Number(4), Number(-5)))), Number(1000)), Plus(Minus(Number(12), Number(12)), Minus(Number(12), Number(-5)))))	"(((((-5 + (4 - 9)) + (1000 + (4 - -5))) + (4 + (-5 + ((12 + -5) + 1000)))) + ((9 - 1000) + (12 + (-5 - 12)))) + (((((2 + -5) + (2 - 0)) + ((12 + (9 + 4)) + (4 - -5))) - 1000) - ((12 - 12) + (12 - -5))))"
9	text	Minus(Plus(Minus(Minus(Minus(Number(4), Number(4)), Plus(Number(1000), Number(0))), Minus(Plus(Plus(Number(9), Number(-5)), Number(0)), Plus(Number(9), Number(1000)))), Minus(Minus(Number(9), Plus(Minus(Number(9), Number(9)), Number(0))), Plus(Minus(Number(1000), Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000))), Minus(Plus(Number(2), Number(2)), Number(9))))), Minus(Plus(Number(12), Minus(Number(12), Plus(Minus(Minus(Number(0), Number(12)), Number(12)), Plus(Number(12), Number(1000))))), Plus(Number(-5), Number(9))))	"(((((4 - 4) - (1000 + 0)) - (((9 + -5) + 0) - (9 + 1000))) + ((9 - ((9 - 9) + 0)) - ((1000 - (((12 - 0) - 1000) + 1000)) + ((2 + 2) - 9)))) - ((12 + (12 - (((0 - 12) - 12) + (12 + 1000)))) - (-5 + 9)))"
10	text	Minus(Minus(Minus(Minus(Minus(Number(1000), Plus(Number(1000), Number(2))), Number(4)), Plus(Plus(Number(12), Number(0)), Minus(Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))), Number(1000)))), Minus(Plus(Number(-5), Minus(Plus(Minus(Number(9), Number(2)), Number(1000)), Minus(Minus(Number(1000), Number(-5)), Number(0)))), Minus(Number(2), Number(1000)))), Plus(Minus(Number(2), Minus(Number(1000), Minus(Plus(Number(12), Number(2)), Number(1000)))), Plus(Plus(Number(-5), Number(1000)), Number(12))))	"(((((1000 - (1000 + 2)) - 4) - ((12 + 0) + ((0 + ((12 - 0) - ((-5 + -5) + 2))) - 1000))) - ((-5 + (((9 - 2) + 1000) - ((1000 - -5) - 0))) - (2 - 1000))) - ((2 - (1000 - ((12 + 2) - 1000))) + ((-5 + 1000) + 12)))"
9	text	Minus(Minus(Minus(Plus(Number(2), Number(9)), Plus(Minus(Number(2), Number(0)), Number(4))), Minus(Minus(Number(2), Number(2)), Number(4))), Minus(Plus(Number(1000), Plus(Minus(Plus(Number(-5), Number(0)), Number(-5)), Minus(Minus(Number(1000), Minus(Number(0), Minus(Number(2), Number(0)))), Plus(Number(9), Plus(Number(4), Number(1000)))))), Minus(Minus(Plus(Number(1000), Plus(Number(0), Minus(Number(0), Number(1000)))), Number(4)), Minus(Plus(Minus(Number(-5), Number(4)), Number(2)), Plus(Number(0), Plus(Number(0), Number(4)))))))	"((((2 + 9) - ((2 - 0) + 4)) - ((2 - 2) - 4)) - ((1000 + (((-5 + 0) - -5) + ((1000 - (0 - (2 - 0))) - (9 + (4 + 1000))))) - (((1000 + (0 + (0 - 1000))) - 4) - (((-5 - 4) + 2) - (0 + (0 + 4))))))"
-	value	Minus(Number(2), Plus(Number(9), Number(1000)))	-1007
-	value	Minus(Plus(Number(9), Number(12)), Number(-5))	26
-	value	Minus(Number(0), Plus(Number(2), Number(4)))	-6
-	value	Plus(Plus(Number(12), Number(4)), Number(4))	20
-	value	Minus(Plus(Number(9), Number(12)), Number(0))	21
-	value	Minus(Number(-5), Plus(Number(1000), Number(9)))	-1014
-	value	Plus(Plus(Number(1000), Number(12)), Number(12))	1024
-	value	Minus(Number(2), Minus(Number(0), Number(1000)))	1002
-	value	Minus(Plus(Number(12), Number(-5)), Number(2))	5
-	value	Minus(Number(2), Plus(Number(1000), Minus(Number(4), Number(-5))))	-1007
-	value	Plus(Number(1000), Minus(Number(4), Number(-5)))	1009
-	value	Plus(Plus(Number(12), Number(2)), Minus(Number(1000), Number(-5)))	1019
-	value	Plus(Number(9), Minus(Minus(Number(12), Number(1000)), Number(12)))	-991
-	value	Minus(Minus(Number(12), Number(1000)), Number(12))	-1000
-	value	Minus(Number(1000), Plus(Number(2), Number(2)))	996
-	value	Minus(Plus(Number(2), Number(4)), Plus(Number(2), Number(4)))	0
-	value	Plus(Plus(Minus(Number(9), Number(4)), Number(-5)), Number(0))	0
-	value	Plus(Minus(Number(9), Number(4)), Number(-5))	0
-	value	Plus(Number(4), Plus(Number(9), Number(0)))	13
-	value	Minus(Number(9), Plus(Number(4), Number(9)))	-4
-	value	Plus(Number(-5), Plus(Number(-5), Minus(Number(-5), Number(12))))	-27
-	value	Plus(Number(-5), Minus(Number(-5), Number(12)))	-22
-	value	Plus(Number(2), Plus(Number(-5), Number(-5)))	-8
-	value	Plus(Number(12), Plus(Number(-5), Number(0)))	7
-	value	Plus(Plus(Number(9), Plus(Number(4), Minus(Number(9), Number(1000)))), Number(2))	-976
-	value	Plus(Number(9), Plus(Number(4), Minus(Number(9), Number(1000))))	-978
-	value	Plus(Number(4), Minus(Number(9), Number(1000)))	-987
-	value	Plus(Minus(Number(12), Number(0)), Number(9))	21
-	value	Plus(Number(2), Minus(Number(4), Number(9)))	-3
-	value	Plus(Minus(Number(12), Plus(Number(9), Number(0))), Minus(Number(1000), Number(-5)))	1008
-	value	Minus(Number(12), Plus(Number(9), Number(0)))	3
-	value	Minus(Minus(Number(1000), Minus(Number(12), Number(9))), Number(1000))	-3
-	value	Minus(Number(1000), Minus(Number(12), Number(9)))	997
-	value	Minus(Plus(Number(0), Plus(Number(4), Minus(Number(2), Number(0)))), Number(-5))	11
-	value	Plus(Number(0), Plus(Number(4), Minus(Number(2), Number(0))))	6
-	value	Plus(Number(4), Minus(Number(2), Number(0)))	6
-	value	Plus(Number(12), Plus(Minus(Number(2), Number(2)), Number(9)))	21
-	value	Plus(Minus(Number(2), Number(2)), Number(9))	9
-	value	Plus(Plus(Number(12), Minus(Minus(Number(2), Number(-5)), Number(4))), Number(12))	27
-	value	Plus(Number(12), Minus(Minus(Number(2), Number(-5)), Number(4)))	15
-	value	Minus(Minus(Number(2), Number(-5)), Number(4))	3
-	value	Minus(Minus(Plus(Number(-5), Number(4)), Number(12)), Number(0))	-13
-	value	Minus(Plus(Number(-5), Number(4)), Number(12))	-13
-	value	Plus(Minus(Plus(Number(12), Number(12)), Number(-5)), Number(4))	33
-	value	Minus(Plus(Number(12), Number(12)), Number(-5))	29
-	value	Minus(Number(9), Minus(Number(2), Number(0)))	7
-	value	Plus(Number(0), Plus(Number(-5), Number(1000)))	995
-	value	Minus(Minus(Number(9), Minus(Minus(Number(2), Number(2)), Number(-5))), Number(2))	2
-	value	Minus(Number(9), Minus(Minus(Number(2), Number(2)), Number(-5)))	4
-	value	Minus(Minus(Number(2), Number(2)), Number(-5))	5
-	value	Plus(Plus(Number(9), Number(9)), Minus(Number(0), Number(-5)))	23
-	value	Plus(Minus(Number(1000), Number(9)), Number(4))	995
-	value	Minus(Plus(Number(12), Number(2)), Plus(Number(9), Minus(Number(9), Number(4))))	0
-	value	Plus(Number(9), Minus(Number(9), Number(4)))	14
-	value	Minus(Plus(Number(2), Number(9)), Number(12))	-1
-	value	Minus(Minus(Number(9), Plus(Number(1000), Number(9))), Minus(Number(12), Number(4)))	-1008
-	value	Minus(Number(9), Plus(Number(1000), Number(9)))	-1000
-	value	Minus(Minus(Number(12), Plus(Number(2), Number(2))), Number(0))	8
-	value	Minus(Number(12), Plus(Number(2), Number(2)))	8
-	value	Plus(Minus(Number(-5), Minus(Number(4), Number(9))), Number(9))	9
-	value	Minus(Number(-5), Minus(Number(4), Number(9)))	0
-	value	Plus(Number(9), Plus(Minus(Minus(Number(12), Number(12)), Plus(Number(2), Number(12))), Minus(Number(9), Number(9))))	-5
-	value	Plus(Minus(Minus(Number(12), Number(12)), Plus(Number(2), Number(12))), Minus(Number(9), Number(9)))	-14
-	value	Minus(Minus(Number(12), Number(12)), Plus(Number(2), Number(12)))	-14
-	value	Plus(Minus(Minus(Number(9), Number(9)), Number(12)), Plus(Plus(Number(0), Number(1000)), Minus(Number(9), Number(2))))	995
-	value	Minus(Minus(Number(9), Number(9)), Number(12))	-12
-	value	Plus(Plus(Number(0), Number(1000)), Minus(Number(9), Number(2)))	1007
-	value	Minus(Plus(Minus(Number(4), Number(9)), Number(0)), Minus(Plus(Plus(Number(2), Number(9)), Number(-5)), Number(0)))	-11
-	value	Plus(Minus(Number(4), Number(9)), Number(0))	-5
-	value	Minus(Plus(Plus(Number(2), Number(9)), Number(-5)), Number(0))	6
-	value	Plus(Plus(Number(2), Number(9)), Number(-5))	6
-	value	Minus(Plus(Number(-5), Number(4)), Number(-5))	4
-	value	Plus(Plus(Number(9), Number(4)), Plus(Minus(Number(-5), Number(0)), Number(2)))	10
-	value	Plus(Minus(Number(-5), Number(0)), Number(2))	-3
-	value	Minus(Plus(Plus(Number(2), Number(0)), Number(12)), Minus(Number(12), Number(4)))	6
-	value	Plus(Plus(Number(2), Number(0)), Number(12))	14
-	value	Plus(Minus(Number(4), Number(-5)), Number(4))	13
-	value	Minus(Plus(Plus(Minus(Number(12), Number(0)), Number(12)), Plus(Number(0), Number(9))), Minus(Number(4), Number(9)))	38
-	value	Plus(Plus(Minus(Number(12), Number(0)), Number(12)), Plus(Number(0), Number(9)))	33
-	value	Plus(Minus(Number(12), Number(0)), Number(12))	24
-	value	Minus(Minus(Number(2), Number(9)), Minus(Minus(Number(12), Number(0)), Plus(Number(12), Number(12))))	5
-	value	Minus(Minus(Number(12), Number(0)), Plus(Number(12), Number(12)))	-12
-	value	Plus(Number(12), Minus(Plus(Number(12), Number(4)), Number(0)))	28
-	value	Minus(Plus(Number(12), Number(4)), Number(0))	16
-	value	Minus(Number(4), Plus(Number(0), Plus(Number(4), Number(0))))	0
-	value	Plus(Number(0), Plus(Number(4), Number(0)))	4
-	value	Minus(Minus(Number(0), Number(9)), Minus(Minus(Number(-5), Plus(Number(0), Number(9))), Number(12)))	17
-	value	Minus(Minus(Number(-5), Plus(Number(0), Number(9))), Number(12))	-26
-	value	Minus(Number(-5), Plus(Number(0), Number(9)))	-14
-	value	Minus(Plus(Minus(Plus(Number(1000), Minus(Number(0), Number(12))), Number(-5)), Minus(Number(2), Number(4))), Plus(Minus(Number(0), Plus(Number(2), Plus(Number(9), Number(2)))), Number(2)))	1002
-	value	Plus(Minus(Plus(Number(1000), Minus(Number(0), Number(12))), Number(-5)), Minus(Number(2), Number(4)))	991
-	value	Minus(Plus(Number(1000), Minus(Number(0), Number(12))), Number(-5))	993
-	value	Plus(Number(1000), Minus(Number(0), Number(12)))	988
-	value	Plus(Minus(Number(0), Plus(Number(2), Plus(Number(9), Number(2)))), Number(2))	-11
-	value	Minus(Number(0), Plus(Number(2), Plus(Number(9), Number(2))))	-13
-	value	Plus(Number(2), Plus(Number(9), Number(2)))	13
-	value	Minus(Minus(Minus(Number(2), Minus(Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0)), Number(4))), Plus(Plus(Number(0), Number(12)), Number(9))), Number(12))	-1027
-	value	Minus(Minus(Number(2), Minus(Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0)), Number(4))), Plus(Plus(Number(0), Number(12)), Number(9)))	-1015
-	value	Minus(Number(2), Minus(Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0)), Number(4)))	-994
-	value	Minus(Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0)), Number(4))	996
-	value	Plus(Minus(Plus(Number(0), Number(1000)), Number(0)), Number(0))	1000
-	value	Minus(Plus(Number(0), Number(1000)), Number(0))	1000
-	value	Plus(Plus(Number(0), Number(12)), Number(9))	21
-	value	Plus(Plus(Plus(Plus(Number(4), Number(12)), Number(9)), Plus(Minus(Number(0), Minus(Number(1000), Plus(Number(2), Number(9)))), Minus(Number(2), Number(2)))), Number(-5))	-969
-	value	Plus(Plus(Plus(Number(4), Number(12)), Number(9)), Plus(Minus(Number(0), Minus(Number(1000), Plus(Number(2), Number(9)))), Minus(Number(2), Number(2))))	-964
-	value	Plus(Plus(Number(4), Number(12)), Number(9))	25
-	value	Plus(Minus(Number(0), Minus(Number(1000), Plus(Number(2), Number(9)))), Minus(Number(2), Number(2)))	-989
-	value	Minus(Number(0), Minus(Number(1000), Plus(Number(2), Number(9))))	-989
-	value	Minus(Number(1000), Plus(Number(2), Number(9)))	989
-	value	Plus(Plus(Number(0), Minus(Number(0), Number(12))), Plus(Plus(Number(4), Plus(Number(12), Number(-5))), Plus(Minus(Number(2), Number(9)), Minus(Number(4), Number(9)))))	-13
-	value	Plus(Number(0), Minus(Number(0), Number(12)))	-12
-	value	Plus(Plus(Number(4), Plus(Number(12), Number(-5))), Plus(Minus(Number(2), Number(9)), Minus(Number(4), Number(9))))	-1
-	value	Plus(Number(4), Plus(Number(12), Number(-5)))	11
-	value	Plus(Minus(Number(2), Number(9)), Minus(Number(4), Number(9)))	-12
-	value	Minus(Plus(Number(9), Number(12)), Minus(Plus(Number(4), Plus(Plus(Number(1000), Number(2)), Number(12))), Plus(Plus(Number(-5), Number(12)), Plus(Number(0), Number(2)))))	-988
-	value	Minus(Plus(Number(4), Plus(Plus(Number(1000), Number(2)), Number(12))), Plus(Plus(Number(-5), Number(12)), Plus(Number(0), Number(2))))	1009
-	value	Plus(Number(4), Plus(Plus(Number(1000), Number(2)), Number(12)))	1018
-	value	Plus(Plus(Number(1000), Number(2)), Number(12))	1014
-	value	Plus(Plus(Number(-5), Number(12)), Plus(Number(0), Number(2)))	9
-	value	Minus(Minus(Minus(Number(4), Number(9)), Plus(Minus(Plus(Number(4), Number(0)), Number(-5)), Number(1000))), Plus(Number(2), Plus(Number(9), Plus(Plus(Number(1000), Number(12)), Number(2)))))	-2039
-	value	Minus(Minus(Number(4), Number(9)), Plus(Minus(Plus(Number(4), Number(0)), Number(-5)), Number(1000)))	-1014
-	value	Plus(Minus(Plus(Number(4), Number(0)), Number(-5)), Number(1000))	1009
-	value	Minus(Plus(Number(4), Number(0)), Number(-5))	9
-	value	Plus(Number(2), Plus(Number(9), Plus(Plus(Number(1000), Number(12)), Number(2))))	1025
-	value	Plus(Number(9), Plus(Plus(Number(1000), Number(12)), Number(2)))	1023
-	value	Plus(Plus(Number(1000), Number(12)), Number(2))	1014
-	value	Minus(Plus(Plus(Number(9), Minus(Number(-5), Number(12))), Number(-5)), Plus(Plus(Number(0), Plus(Number(0), Number(4))), Minus(Number(2), Plus(Number(2), Number(-5)))))	-22
-	value	Plus(Plus(Number(9), Minus(Number(-5), Number(12))), Number(-5))	-13
-	value	Plus(Number(9), Minus(Number(-5), Number(12)))	-8
-	value	Plus(Plus(Number(0), Plus(Number(0), Number(4))), Minus(Number(2), Plus(Number(2), Number(-5))))	9
-	value	Plus(Number(0), Plus(Number(0), Number(4)))	4
-	value	Minus(Number(2), Plus(Number(2), Number(-5)))	5
-	value	Plus(Plus(Number(2), Number(1000)), Plus(Number(9), Plus(Number(12), Number(-5))))	1018
-	value	Plus(Number(9), Plus(Number(12), Number(-5)))	16
-	value	Plus(Minus(Number(-5), Minus(Number(-5), Number(0))), Minus(Minus(Number(-5), Number(9)), Minus(Number(0), Number(-5))))	-19
-	value	Minus(Number(-5), Minus(Number(-5), Number(0)))	0
-	value	Minus(Minus(Number(-5), Number(9)), Minus(Number(0), Number(-5)))	-19
-	value	Plus(Plus(Plus(Minus(Number(-5), Number(-5)), Number(-5)), Minus(Plus(Number(0), Plus(Number(12), Number(1000))), Number(12))), Minus(Number(0), Plus(Number(1000), Number(2))))	-7
-	value	Plus(Plus(Minus(Number(-5), Number(-5)), Number(-5)), Minus(Plus(Number(0), Plus(Number(12), Number(1000))), Number(12)))	995
-	value	Plus(Minus(Number(-5), Number(-5)), Number(-5))	-5
-	value	Minus(Plus(Number(0), Plus(Number(12), Number(1000))), Number(12))	1000
-	value	Plus(Number(0), Plus(Number(12), Number(1000)))	1012
-	value	Minus(Number(0), Plus(Number(1000), Number(2)))	-1002
-	value	Minus(Number(0), Minus(Number(9), Number(9)))	0
-	value	Plus(Plus(Plus(Minus(Number(1000), Number(-5)), Number(9)), Plus(Plus(Number(2), Number(1000)), Number(12))), Plus(Minus(Number(12), Number(2)), Number(9)))	2047
-	value	Plus(Plus(Minus(Number(1000), Number(-5)), Number(9)), Plus(Plus(Number(2), Number(1000)), Number(12)))	2028
-	value	Plus(Minus(Number(1000), Number(-5)), Number(9))	1014
-	value	Plus(Plus(Number(2), Number(1000)), Number(12))	1014
-	value	Plus(Minus(Number(12), Number(2)), Number(9))	19
-	value	Minus(Number(9), Minus(Minus(Plus(Minus(Plus(Number(12), Number(1000)), Number(2)), Number(9)), Number(12)), Number(1000)))	2
-	value	Minus(Minus(Plus(Minus(Plus(Number(12), Number(1000)), Number(2)), Number(9)), Number(12)), Number(1000))	7
-	value	Minus(Plus(Minus(Plus(Number(12), Number(1000)), Number(2)), Number(9)), Number(12))	1007
-	value	Plus(Minus(Plus(Number(12), Number(1000)), Number(2)), Number(9))	1019
-	value	Minus(Plus(Number(12), Number(1000)), Number(2))	1010
-	value	Plus(Number(-5), Minus(Number(12), Minus(Minus(Number(2), Number(9)), Number(1000))))	1014
-	value	Minus(Number(12), Minus(Minus(Number(2), Number(9)), Number(1000)))	1019
-	value	Minus(Minus(Number(2), Number(9)), Number(1000))	-1007
-	value	Plus(Number(12), Plus(Number(0), Minus(Minus(Number(4), Number(12)), Number(9))))	-5
-	value	Plus(Number(0), Minus(Minus(Number(4), Number(12)), Number(9)))	-17
-	value	Minus(Minus(Number(4), Number(12)), Number(9))	-17
-	value	Plus(Minus(Minus(Number(1000), Minus(Number(1000), Number(1000))), Minus(Number(12), Number(1000))), Plus(Number(12), Number(1000)))	3000
-	value	Minus(Minus(Number(1000), Minus(Number(1000), Number(1000))), Minus(Number(12), Number(1000)))	1988
-	value	Minus(Number(1000), Minus(Number(1000), Number(1000)))	1000
-	value	Minus(Number(4), Minus(Number(0), Number(4)))	8
-	value	Minus(Plus(Number(1000), Minus(Plus(Number(-5), Number(4)), Plus(Number(4), Number(-5)))), Minus(Plus(Minus(Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4)), Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5))))), Minus(Minus(Number(0), Number(1000)), Minus(Number(0), Number(9)))), Number(9)))	1944
-	value	Plus(Number(1000), Minus(Plus(Number(-5), Number(4)), Plus(Number(4), Number(-5))))	1000
-	value	Minus(Plus(Number(-5), Number(4)), Plus(Number(4), Number(-5)))	0
-	value	Minus(Plus(Minus(Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4)), Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5))))), Minus(Minus(Number(0), Number(1000)), Minus(Number(0), Number(9)))), Number(9))	-944
-	value	Plus(Minus(Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4)), Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5))))), Minus(Minus(Number(0), Number(1000)), Minus(Number(0), Number(9))))	-935
-	value	Minus(Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4)), Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5)))))	56
-	value	Plus(Minus(Minus(Number(2), Number(2)), Number(0)), Number(4))	4
-	value	Minus(Minus(Number(2), Number(2)), Number(0))	0
-	value	Minus(Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9)))), Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5))))	-52
-	value	Minus(Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4)))), Plus(Number(12), Plus(Number(4), Number(9))))	-45
-	value	Plus(Plus(Minus(Number(2), Number(4)), Number(-5)), Minus(Number(0), Plus(Number(9), Number(4))))	-20
-	value	Plus(Minus(Number(2), Number(4)), Number(-5))	-7
-	value	Minus(Number(0), Plus(Number(9), Number(4)))	-13
-	value	Plus(Number(12), Plus(Number(4), Number(9)))	25
-	value	Minus(Plus(Number(12), Number(9)), Minus(Number(9), Number(-5)))	7
-	value	Minus(Minus(Number(0), Number(1000)), Minus(Number(0), Number(9)))	-991
-	value	Minus(Plus(Number(1000), Minus(Number(12), Number(9))), Number(2))	1001
-	value	Plus(Number(1000), Minus(Number(12), Number(9)))	1003
-	value	Minus(Plus(Number(12), Minus(Number(-5), Minus(Minus(Minus(Number(12), Number(0)), Number(0)), Number(2)))), Minus(Plus(Minus(Number(2), Number(9)), Minus(Minus(Number(2), Number(0)), Number(4))), Minus(Plus(Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000))), Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5))), Number(4))))	976
-	value	Plus(Number(12), Minus(Number(-5), Minus(Minus(Minus(Number(12), Number(0)), Number(0)), Number(2))))	-3
-	value	Minus(Number(-5), Minus(Minus(Minus(Number(12), Number(0)), Number(0)), Number(2)))	-15
-	value	Minus(Minus(Minus(Number(12), Number(0)), Number(0)), Number(2))	10
-	value	Minus(Minus(Number(12), Number(0)), Number(0))	12
-	value	Minus(Plus(Minus(Number(2), Number(9)), Minus(Minus(Number(2), Number(0)), Number(4))), Minus(Plus(Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000))), Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5))), Number(4)))	-979
-	value	Plus(Minus(Number(2), Number(9)), Minus(Minus(Number(2), Number(0)), Number(4)))	-9
-	value	Minus(Minus(Number(2), Number(0)), Number(4))	-2
-	value	Minus(Plus(Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000))), Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5))), Number(4))	970
-	value	Plus(Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000))), Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5)))	974
-	value	Minus(Plus(Number(4), Number(12)), Minus(Number(4), Number(1000)))	1012
-	value	Minus(Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12)))), Number(-5))	-38
-	value	Minus(Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12))), Plus(Number(9), Plus(Number(9), Number(12))))	-43
-	value	Plus(Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2))), Minus(Number(12), Number(12)))	-13
-	value	Minus(Plus(Number(2), Number(-5)), Minus(Number(12), Number(2)))	-13
-	value	Plus(Number(9), Plus(Number(9), Number(12)))	30
-	value	Minus(Plus(Number(4), Minus(Plus(Number(4), Number(0)), Minus(Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0))), Number(2)))), Minus(Plus(Number(0), Minus(Number(9), Minus(Number(2), Number(1000)))), Minus(Plus(Number(2), Number(12)), Plus(Plus(Number(2), Number(-5)), Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0))))))	-1962
-	value	Plus(Number(4), Minus(Plus(Number(4), Number(0)), Minus(Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0))), Number(2))))	28
-	value	Minus(Plus(Number(4), Number(0)), Minus(Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0))), Number(2)))	24
-	value	Minus(Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0))), Number(2))	-20
-	value	Minus(Minus(Plus(Number(0), Number(-5)), Number(9)), Minus(Plus(Number(4), Number(0)), Number(0)))	-18
-	value	Minus(Plus(Number(0), Number(-5)), Number(9))	-14
-	value	Minus(Plus(Number(4), Number(0)), Number(0))	4
-	value	Minus(Plus(Number(0), Minus(Number(9), Minus(Number(2), Number(1000)))), Minus(Plus(Number(2), Number(12)), Plus(Plus(Number(2), Number(-5)), Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0)))))	1990
-	value	Plus(Number(0), Minus(Number(9), Minus(Number(2), Number(1000))))	1007
-	value	Minus(Number(9), Minus(Number(2), Number(1000)))	1007
-	value	Minus(Plus(Number(2), Number(12)), Plus(Plus(Number(2), Number(-5)), Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0))))	-983
-	value	Plus(Plus(Number(2), Number(-5)), Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0)))	997
-	value	Plus(Plus(Minus(Number(1000), Number(9)), Number(9)), Number(0))	1000
-	value	Plus(Minus(Number(1000), Number(9)), Number(9))	1000
-	value	Minus(Plus(Minus(Minus(Number(-5), Number(9)), Plus(Number(0), Plus(Number(2), Number(9)))), Number(1000)), Plus(Number(12), Number(0)))	963
-	value	Plus(Minus(Minus(Number(-5), Number(9)), Plus(Number(0), Plus(Number(2), Number(9)))), Number(1000))	975
-	value	Minus(Minus(Number(-5), Number(9)), Plus(Number(0), Plus(Number(2), Number(9))))	-25
-	value	Plus(Number(0), Plus(Number(2), Number(9)))	11
-	value	Plus(Plus(Plus(Plus(Number(0), Plus(Number(12), Plus(Number(1000), Number(-5)))), Plus(Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2))), Minus(Number(9), Plus(Number(-5), Number(0))))), Number(9)), Plus(Plus(Minus(Number(1000), Number(9)), Number(12)), Plus(Minus(Number(9), Number(2)), Minus(Number(12), Number(-5)))))	3051
-	value	Plus(Plus(Plus(Number(0), Plus(Number(12), Plus(Number(1000), Number(-5)))), Plus(Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2))), Minus(Number(9), Plus(Number(-5), Number(0))))), Number(9))	2024
-	value	Plus(Plus(Number(0), Plus(Number(12), Plus(Number(1000), Number(-5)))), Plus(Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2))), Minus(Number(9), Plus(Number(-5), Number(0)))))	2015
-	value	Plus(Number(0), Plus(Number(12), Plus(Number(1000), Number(-5))))	1007
-	value	Plus(Number(12), Plus(Number(1000), Number(-5)))	1007
-	value	Plus(Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2))), Minus(Number(9), Plus(Number(-5), Number(0))))	1008
-	value	Plus(Plus(Number(1000), Number(-5)), Plus(Plus(Number(2), Number(-5)), Number(2)))	994
-	value	Plus(Plus(Number(2), Number(-5)), Number(2))	-1
-	value	Minus(Number(9), Plus(Number(-5), Number(0)))	14
-	value	Plus(Plus(Minus(Number(1000), Number(9)), Number(12)), Plus(Minus(Number(9), Number(2)), Minus(Number(12), Number(-5))))	1027
-	value	Plus(Minus(Number(1000), Number(9)), Number(12))	1003
-	value	Plus(Minus(Number(9), Number(2)), Minus(Number(12), Number(-5)))	24
-	value	Minus(Number(9), Minus(Minus(Number(2), Number(0)), Plus(Plus(Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5))), Number(2)), Number(12))))	29
-	value	Minus(Minus(Number(2), Number(0)), Plus(Plus(Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5))), Number(2)), Number(12)))	-20
-	value	Plus(Plus(Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5))), Number(2)), Number(12))	22
-	value	Plus(Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5))), Number(2))	10
-	value	Minus(Plus(Number(4), Number(2)), Minus(Minus(Number(2), Number(9)), Number(-5)))	8
-	value	Minus(Minus(Number(2), Number(9)), Number(-5))	-2
-	value	Minus(Plus(Minus(Minus(Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12))), Plus(Number(0), Number(2))), Plus(Number(12), Minus(Number(12), Number(-5)))), Minus(Number(2), Number(9))), Minus(Number(4), Number(-5)))	-1048
-	value	Plus(Minus(Minus(Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12))), Plus(Number(0), Number(2))), Plus(Number(12), Minus(Number(12), Number(-5)))), Minus(Number(2), Number(9)))	-1039
-	value	Minus(Minus(Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12))), Plus(Number(0), Number(2))), Plus(Number(12), Minus(Number(12), Number(-5))))	-1032
-	value	Minus(Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12))), Plus(Number(0), Number(2)))	-1003
-	value	Plus(Number(2), Minus(Minus(Number(9), Number(1000)), Number(12)))	-1001
-	value	Minus(Minus(Number(9), Number(1000)), Number(12))	-1003
-	value	Plus(Number(12), Minus(Number(12), Number(-5)))	29
-	value	Plus(Minus(Plus(Plus(Number(-5), Number(12)), Number(1000)), Minus(Number(4), Number(1000))), Minus(Minus(Minus(Number(12), Number(9)), Minus(Number(4), Number(0))), Plus(Plus(Number(2), Minus(Number(9), Number(4))), Minus(Number(0), Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4)))))))	2013
-	value	Minus(Plus(Plus(Number(-5), Number(12)), Number(1000)), Minus(Number(4), Number(1000)))	2003
-	value	Plus(Plus(Number(-5), Number(12)), Number(1000))	1007
-	value	Minus(Minus(Minus(Number(12), Number(9)), Minus(Number(4), Number(0))), Plus(Plus(Number(2), Minus(Number(9), Number(4))), Minus(Number(0), Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4))))))	10
-	value	Minus(Minus(Number(12), Number(9)), Minus(Number(4), Number(0)))	-1
-	value	Plus(Plus(Number(2), Minus(Number(9), Number(4))), Minus(Number(0), Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4)))))	-11
-	value	Plus(Number(2), Minus(Number(9), Number(4)))	7
-	value	Minus(Number(0), Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4))))	-18
-	value	Minus(Number(4), Minus(Plus(Number(-5), Number(-5)), Number(4)))	18
-	value	Minus(Plus(Number(-5), Number(-5)), Number(4))	-14
-	value	Plus(Plus(Minus(Plus(Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4)))), Minus(Minus(Number(4), Number(-5)), Number(4))), Minus(Minus(Number(4), Number(0)), Number(4))), Number(1000)), Minus(Minus(Plus(Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))), Number(12)), Number(2)), Minus(Number(1000), Plus(Number(4), Number(2)))))	1994
-	value	Plus(Minus(Plus(Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4)))), Minus(Minus(Number(4), Number(-5)), Number(4))), Minus(Minus(Number(4), Number(0)), Number(4))), Number(1000))	1007
-	value	Minus(Plus(Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4)))), Minus(Minus(Number(4), Number(-5)), Number(4))), Minus(Minus(Number(4), Number(0)), Number(4)))	7
-	value	Plus(Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4)))), Minus(Minus(Number(4), Number(-5)), Number(4)))	7
-	value	Plus(Number(4), Plus(Number(0), Minus(Number(2), Number(4))))	2
-	value	Plus(Number(0), Minus(Number(2), Number(4)))	-2
-	value	Minus(Minus(Number(4), Number(-5)), Number(4))	5
-	value	Minus(Minus(Number(4), Number(0)), Number(4))	0
-	value	Minus(Minus(Plus(Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))), Number(12)), Number(2)), Minus(Number(1000), Plus(Number(4), Number(2))))	987
-	value	Minus(Plus(Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))), Number(12)), Number(2))	1981
-	value	Plus(Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))), Number(12))	1983
-	value	Plus(Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9))), Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2)))))	1971
-	value	Plus(Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000))), Minus(Number(9), Number(9)))	1974
-	value	Plus(Minus(Number(1000), Number(9)), Plus(Minus(Number(-5), Number(12)), Number(1000)))	1974
-	value	Plus(Minus(Number(-5), Number(12)), Number(1000))	983
-	value	Plus(Number(4), Plus(Number(0), Minus(Number(-5), Number(2))))	-3
-	value	Plus(Number(0), Minus(Number(-5), Number(2)))	-7
-	value	Minus(Number(1000), Plus(Number(4), Number(2)))	994
-	value	Minus(Plus(Number(12), Number(4)), Number(4))	12
-	value	Minus(Plus(Number(0), Number(9)), Minus(Plus(Number(0), Number(12)), Plus(Minus(Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12)))), Number(-5)), Minus(Number(-5), Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000))))))	-1024
-	value	Minus(Plus(Number(0), Number(12)), Plus(Minus(Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12)))), Number(-5)), Minus(Number(-5), Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000)))))	1033
-	value	Plus(Minus(Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12)))), Number(-5)), Minus(Number(-5), Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000))))	-1021
-	value	Minus(Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12)))), Number(-5))	-8
-	value	Minus(Minus(Number(12), Number(4)), Minus(Number(9), Minus(Number(0), Number(12))))	-13
-	value	Minus(Number(9), Minus(Number(0), Number(12)))	21
-	value	Minus(Number(-5), Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000)))	-1013
-	value	Minus(Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000))), Number(1000))	1008
-	value	Plus(Minus(Number(12), Number(4)), Plus(Plus(Number(0), Number(1000)), Number(1000)))	2008
-	value	Plus(Plus(Number(0), Number(1000)), Number(1000))	2000
-	value	Plus(Plus(Minus(Number(2), Plus(Number(-5), Minus(Number(0), Number(-5)))), Plus(Minus(Number(1000), Number(2)), Number(-5))), Minus(Plus(Plus(Number(0), Minus(Number(-5), Plus(Number(12), Number(2)))), Number(-5)), Number(4)))	967
-	value	Plus(Minus(Number(2), Plus(Number(-5), Minus(Number(0), Number(-5)))), Plus(Minus(Number(1000), Number(2)), Number(-5)))	995
-	value	Minus(Number(2), Plus(Number(-5), Minus(Number(0), Number(-5))))	2
-	value	Plus(Number(-5), Minus(Number(0), Number(-5)))	0
-	value	Plus(Minus(Number(1000), Number(2)), Number(-5))	993
-	value	Minus(Plus(Plus(Number(0), Minus(Number(-5), Plus(Number(12), Number(2)))), Number(-5)), Number(4))	-28
-	value	Plus(Plus(Number(0), Minus(Number(-5), Plus(Number(12), Number(2)))), Number(-5))	-24
-	value	Plus(Number(0), Minus(Number(-5), Plus(Number(12), Number(2))))	-19
-	value	Minus(Number(-5), Plus(Number(12), Number(2)))	-19
-	value	Minus(Minus(Minus(Minus(Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2)), Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0)))), Minus(Number(-5), Number(2))), Minus(Minus(Number(1000), Plus(Number(12), Number(2))), Number(0))), Minus(Minus(Plus(Minus(Number(1000), Plus(Number(-5), Number(-5))), Minus(Plus(Number(4), Number(0)), Number(4))), Number(0)), Number(12)))	-2006
-	value	Minus(Minus(Minus(Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2)), Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0)))), Minus(Number(-5), Number(2))), Minus(Minus(Number(1000), Plus(Number(12), Number(2))), Number(0)))	-1008
-	value	Minus(Minus(Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2)), Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0)))), Minus(Number(-5), Number(2)))	-22
-	value	Minus(Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2)), Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0))))	-29
-	value	Minus(Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9)))), Number(2))	995
-	value	Plus(Number(2), Plus(Number(1000), Minus(Number(4), Number(9))))	997
-	value	Plus(Number(1000), Minus(Number(4), Number(9)))	995
-	value	Plus(Number(12), Plus(Plus(Number(1000), Number(12)), Number(0)))	1024
-	value	Plus(Plus(Number(1000), Number(12)), Number(0))	1012
-	value	Minus(Minus(Number(1000), Plus(Number(12), Number(2))), Number(0))	986
-	value	Minus(Number(1000), Plus(Number(12), Number(2)))	986
-	value	Minus(Minus(Plus(Minus(Number(1000), Plus(Number(-5), Number(-5))), Minus(Plus(Number(4), Number(0)), Number(4))), Number(0)), Number(12))	998
-	value	Minus(Plus(Minus(Number(1000), Plus(Number(-5), Number(-5))), Minus(Plus(Number(4), Number(0)), Number(4))), Number(0))	1010
-	value	Plus(Minus(Number(1000), Plus(Number(-5), Number(-5))), Minus(Plus(Number(4), Number(0)), Number(4)))	1010
-	value	Minus(Number(1000), Plus(Number(-5), Number(-5)))	1010
-	value	Minus(Plus(Number(4), Number(0)), Number(4))	0
-	value	Minus(Minus(Number(-5), Number(4)), Plus(Plus(Number(12), Number(-5)), Minus(Minus(Number(4), Number(4)), Number(12))))	-4
-	value	Plus(Plus(Number(12), Number(-5)), Minus(Minus(Number(4), Number(4)), Number(12)))	-5
-	value	Minus(Minus(Number(4), Number(4)), Number(12))	-12
-	value	Plus(Plus(Plus(Plus(Number(-5), Minus(Number(4), Number(9))), Plus(Number(1000), Minus(Number(4), Number(-5)))), Plus(Number(4), Plus(Number(-5), Plus(Plus(Number(12), Number(-5)), Number(1000))))), Plus(Minus(Number(9), Number(1000)), Plus(Number(12), Minus(Number(-5), Number(12)))))	1009
-	value	Plus(Plus(Plus(Number(-5), Minus(Number(4), Number(9))), Plus(Number(1000), Minus(Number(4), Number(-5)))), Plus(Number(4), Plus(Number(-5), Plus(Plus(Number(12), Number(-5)), Number(1000)))))	2005
-	value	Plus(Plus(Number(-5), Minus(Number(4), Number(9))), Plus(Number(1000), Minus(Number(4), Number(-5))))	999
-	value	Plus(Number(-5), Minus(Number(4), Number(9)))	-10
-	value	Plus(Number(4), Plus(Number(-5), Plus(Plus(Number(12), Number(-5)), Number(1000))))	1006
-	value	Plus(Number(-5), Plus(Plus(Number(12), Number(-5)), Number(1000)))	1002
-	value	Plus(Plus(Number(12), Number(-5)), Number(1000))	1007
-	value	Plus(Minus(Number(9), Number(1000)), Plus(Number(12), Minus(Number(-5), Number(12))))	-996
-	value	Plus(Number(12), Minus(Number(-5), Number(12)))	-5
-	value	Minus(Minus(Plus(Plus(Plus(Number(2), Number(-5)), Minus(Number(2), Number(0))), Plus(Plus(Number(12), Plus(Number(9), Number(4))), Minus(Number(4), Number(-5)))), Number(1000)), Plus(Minus(Number(12), Number(12)), Minus(Number(12), Number(-5))))	-984
-	value	Minus(Plus(Plus(Plus(Number(2), Number(-5)), Minus(Number(2), Number(0))), Plus(Plus(Number(12), Plus(Number(9), Number(4))), Minus(Number(4), Number(-5)))), Number(1000))	-967
-	value	Plus(Plus(Plus(Number(2), Number(-5)), Minus(Number(2), Number(0))), Plus(Plus(Number(12), Plus(Number(9), Number(4))), Minus(Number(4), Number(-5))))	33
-	value	Plus(Plus(Number(2), Number(-5)), Minus(Number(2), Number(0)))	-1
-	value	Plus(Plus(Number(12), Plus(Number(9), Number(4))), Minus(Number(4), Number(-5)))	34
-	value	Plus(Number(12), Plus(Number(9), Number(4)))	25
-	value	Plus(Minus(Number(12), Number(12)), Minus(Number(12), Number(-5)))	17
-	value	Plus(Minus(Minus(Minus(Number(4), Number(4)), Plus(Number(1000), Number(0))), Minus(Plus(Plus(Number(9), Number(-5)), Number(0)), Plus(Number(9), Number(1000)))), Minus(Minus(Number(9), Plus(Minus(Number(9), Number(9)), Number(0))), Plus(Minus(Number(1000), Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000))), Minus(Plus(Number(2), Number(2)), Number(9)))))	-969
-	value	Minus(Minus(Minus(Number(4), Number(4)), Plus(Number(1000), Number(0))), Minus(Plus(Plus(Number(9), Number(-5)), Number(0)), Plus(Number(9), Number(1000))))	5
-	value	Minus(Minus(Number(4), Number(4)), Plus(Number(1000), Number(0)))	-1000
-	value	Minus(Plus(Plus(Number(9), Number(-5)), Number(0)), Plus(Number(9), Number(1000)))	-1005
-	value	Plus(Plus(Number(9), Number(-5)), Number(0))	4
-	value	Minus(Minus(Number(9), Plus(Minus(Number(9), Number(9)), Number(0))), Plus(Minus(Number(1000), Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000))), Minus(Plus(Number(2), Number(2)), Number(9))))	-974
-	value	Minus(Number(9), Plus(Minus(Number(9), Number(9)), Number(0)))	9
-	value	Plus(Minus(Number(9), Number(9)), Number(0))	0
-	value	Plus(Minus(Number(1000), Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000))), Minus(Plus(Number(2), Number(2)), Number(9)))	983
-	value	Minus(Number(1000), Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000)))	988
-	value	Plus(Minus(Minus(Number(12), Number(0)), Number(1000)), Number(1000))	12
-	value	Minus(Minus(Number(12), Number(0)), Number(1000))	-988
-	value	Minus(Plus(Number(2), Number(2)), Number(9))	-5
-	value	Minus(Plus(Number(12), Minus(Number(12), Plus(Minus(Minus(Number(0), Number(12)), Number(12)), Plus(Number(12), Number(1000))))), Plus(Number(-5), Number(9)))	-968
-	value	Plus(Number(12), Minus(Number(12), Plus(Minus(Minus(Number(0), Number(12)), Number(12)), Plus(Number(12), Number(1000)))))	-964
-	value	Minus(Number(12), Plus(Minus(Minus(Number(0), Number(12)), Number(12)), Plus(Number(12), Number(1000))))	-976
-	value	Plus(Minus(Minus(Number(0), Number(12)), Number(12)), Plus(Number(12), Number(1000)))	988
-	value	Minus(Minus(Number(0), Number(12)), Number(12))	-24
-	value	Minus(Minus(Minus(Minus(Number(1000), Plus(Number(1000), Number(2))), Number(4)), Plus(Plus(Number(12), Number(0)), Minus(Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))), Number(1000)))), Minus(Plus(Number(-5), Minus(Plus(Minus(Number(9), Number(2)), Number(1000)), Minus(Minus(Number(1000), Number(-5)), Number(0)))), Minus(Number(2), Number(1000))))	-33
-	value	Minus(Minus(Minus(Number(1000), Plus(Number(1000), Number(2))), Number(4)), Plus(Plus(Number(12), Number(0)), Minus(Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))), Number(1000))))	962
-	value	Minus(Minus(Number(1000), Plus(Number(1000), Number(2))), Number(4))	-6
-	value	Minus(Number(1000), Plus(Number(1000), Number(2)))	-2
-	value	Plus(Plus(Number(12), Number(0)), Minus(Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))), Number(1000)))	-968
-	value	Minus(Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))), Number(1000))	-980
-	value	Plus(Number(0), Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2))))	20
-	value	Minus(Minus(Number(12), Number(0)), Plus(Plus(Number(-5), Number(-5)), Number(2)))	20
-	value	Plus(Plus(Number(-5), Number(-5)), Number(2))	-8
-	value	Minus(Plus(Number(-5), Minus(Plus(Minus(Number(9), Number(2)), Number(1000)), Minus(Minus(Number(1000), Number(-5)), Number(0)))), Minus(Number(2), Number(1000)))	995
-	value	Plus(Number(-5), Minus(Plus(Minus(Number(9), Number(2)), Number(1000)), Minus(Minus(Number(1000), Number(-5)), Number(0))))	-3
-	value	Minus(Plus(Minus(Number(9), Number(2)), Number(1000)), Minus(Minus(Number(1000), Number(-5)), Number(0)))	2
-	value	Plus(Minus(Number(9), Number(2)), Number(1000))	1007
-	value	Minus(Minus(Number(1000), Number(-5)), Number(0))	1005
-	value	Plus(Minus(Number(2), Minus(Number(1000), Minus(Plus(Number(12), Number(2)), Number(1000)))), Plus(Plus(Number(-5), Number(1000)), Number(12)))	-977
-	value	Minus(Number(2), Minus(Number(1000), Minus(Plus(Number(12), Number(2)), Number(1000))))	-1984
-	value	Minus(Number(1000), Minus(Plus(Number(12), Number(2)), Number(1000)))	1986
-	value	Minus(Plus(Number(12), Number(2)), Number(1000))	-986
-	value	Plus(Plus(Number(-5), Number(1000)), Number(12))	1007
-	value	Minus(Minus(Plus(Number(2), Number(9)), Plus(Minus(Number(2), Number(0)), Number(4))), Minus(Minus(Number(2), Number(2)), Number(4)))	9
"#);
