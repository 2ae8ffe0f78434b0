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
        exam.limit_calls(12, |exam| RECORDED_CALLS.check(exam))?;
        exam.require_recursion("is_among")?;
        Ok(())
    });
}

struct ThisTest;

const ASKED_FUNCTIONS: &[recorded::Function] = &[
    recorded::Function {
        path: "is_among",
        parameters: &[
            recorded::Parameter { name: "sorted", is_changed: false, rewrite: recorded::rewrite::<ThisTest, Vec<i32>> },
            recorded::Parameter { name: "wanted", is_changed: false, rewrite: recorded::rewrite::<ThisTest, i32> },
        ],
        call: |values| {
            let mut argument_0: Vec<i32> = recorded::part::<ThisTest, _>(values, 0)?;
            let mut argument_1: i32 = recorded::part::<ThisTest, _>(values, 1)?;
            let result: bool = ex57::is_among(&argument_0, argument_1);
            Some(vec![recorded::text::<ThisTest>(&result)])
        },
        compare: None,
    },
];

/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r#"
0	is_among	[]	1	false
0	is_among	[2]	2	true
2	is_among	[2]	1	false
2	is_among	[2]	3	false
0	is_among	[2, 4]	4	true
2	is_among	[2, 4]	2	true
2	is_among	[2, 4]	5	false
3	is_among	[2, 4]	1	false
3	is_among	[2, 4]	3	false
0	is_among	[2, 4, 6]	4	true
2	is_among	[2, 4, 6]	2	true
2	is_among	[2, 4, 6]	6	true
3	is_among	[2, 4, 6]	1	false
3	is_among	[2, 4, 6]	3	false
3	is_among	[2, 4, 6]	5	false
3	is_among	[2, 4, 6]	7	false
0	is_among	[2, 4, 6, 8]	6	true
2	is_among	[2, 4, 6, 8]	4	true
2	is_among	[2, 4, 6, 8]	8	true
3	is_among	[2, 4, 6, 8]	2	true
3	is_among	[2, 4, 6, 8]	5	false
3	is_among	[2, 4, 6, 8]	7	false
3	is_among	[2, 4, 6, 8]	9	false
4	is_among	[2, 4, 6, 8]	1	false
4	is_among	[2, 4, 6, 8]	3	false
0	is_among	[2, 4, 6, 8, 10]	6	true
2	is_among	[2, 4, 6, 8, 10]	4	true
2	is_among	[2, 4, 6, 8, 10]	10	true
3	is_among	[2, 4, 6, 8, 10]	2	true
3	is_among	[2, 4, 6, 8, 10]	5	false
3	is_among	[2, 4, 6, 8, 10]	8	true
3	is_among	[2, 4, 6, 8, 10]	11	false
4	is_among	[2, 4, 6, 8, 10]	1	false
4	is_among	[2, 4, 6, 8, 10]	3	false
4	is_among	[2, 4, 6, 8, 10]	7	false
4	is_among	[2, 4, 6, 8, 10]	9	false
0	is_among	[2, 4, 6, 8, 10, 12]	8	true
2	is_among	[2, 4, 6, 8, 10, 12]	4	true
2	is_among	[2, 4, 6, 8, 10, 12]	12	true
3	is_among	[2, 4, 6, 8, 10, 12]	2	true
3	is_among	[2, 4, 6, 8, 10, 12]	6	true
3	is_among	[2, 4, 6, 8, 10, 12]	10	true
3	is_among	[2, 4, 6, 8, 10, 12]	13	false
4	is_among	[2, 4, 6, 8, 10, 12]	1	false
4	is_among	[2, 4, 6, 8, 10, 12]	3	false
4	is_among	[2, 4, 6, 8, 10, 12]	5	false
4	is_among	[2, 4, 6, 8, 10, 12]	7	false
4	is_among	[2, 4, 6, 8, 10, 12]	9	false
4	is_among	[2, 4, 6, 8, 10, 12]	11	false
0	is_among	[2, 4, 6, 8, 10, 12, 14]	8	true
2	is_among	[2, 4, 6, 8, 10, 12, 14]	4	true
2	is_among	[2, 4, 6, 8, 10, 12, 14]	12	true
3	is_among	[2, 4, 6, 8, 10, 12, 14]	2	true
3	is_among	[2, 4, 6, 8, 10, 12, 14]	6	true
3	is_among	[2, 4, 6, 8, 10, 12, 14]	10	true
3	is_among	[2, 4, 6, 8, 10, 12, 14]	14	true
4	is_among	[2, 4, 6, 8, 10, 12, 14]	1	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	3	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	5	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	7	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	9	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	11	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	13	false
4	is_among	[2, 4, 6, 8, 10, 12, 14]	15	false
0	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	3	true
2	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	-1	true
3	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	0	true
3	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	4	true
3	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	-5	true
4	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	1	false
4	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	-2	false
4	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	2	false
4	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	-3	false
4	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	-4	false
4	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	5	false
5	is_among	[-5, -5, -1, 0, 3, 3, 3, 4]	-6	false
0	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	18	true
2	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	10	true
2	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	26	true
3	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	6	true
3	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	14	true
3	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	22	true
3	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	30	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	4	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	8	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	12	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	16	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	20	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	24	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	28	true
4	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	32	true
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	2	true
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	5	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	7	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	9	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	11	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	13	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	15	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	17	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	19	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	21	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	23	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	25	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	27	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	29	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	31	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	33	false
6	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	1	false
6	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32]	3	false
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	96	true
5	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	120	true
6	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	2	true
6	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	34	true
6	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	121	false
7	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	1	false
7	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	63	false
-	is_among	[]	3	false
-	is_among	[]	5	false
-	is_among	[6]	6	true
-	is_among	[6]	5	false
-	is_among	[6]	7	false
-	is_among	[]	7	false
-	is_among	[8]	8	true
-	is_among	[8]	7	false
-	is_among	[8]	9	false
-	is_among	[]	9	false
-	is_among	[8, 10]	10	true
-	is_among	[8, 10]	8	true
-	is_among	[8, 10]	11	false
-	is_among	[]	11	false
-	is_among	[8, 10]	7	false
-	is_among	[8, 10]	9	false
-	is_among	[10, 12]	12	true
-	is_among	[10, 12]	10	true
-	is_among	[10]	10	true
-	is_among	[10, 12]	13	false
-	is_among	[]	13	false
-	is_among	[10, 12]	9	false
-	is_among	[10]	9	false
-	is_among	[10, 12]	11	false
-	is_among	[10]	11	false
-	is_among	[10, 12, 14]	12	true
-	is_among	[10, 12, 14]	10	true
-	is_among	[10, 12, 14]	14	true
-	is_among	[14]	14	true
-	is_among	[10, 12, 14]	9	false
-	is_among	[10, 12, 14]	11	false
-	is_among	[10, 12, 14]	13	false
-	is_among	[14]	13	false
-	is_among	[10, 12, 14]	15	false
-	is_among	[14]	15	false
-	is_among	[]	15	false
-	is_among	[-5, -5, -1, 0]	-1	true
-	is_among	[-5, -5, -1, 0]	0	true
-	is_among	[0]	0	true
-	is_among	[3, 3, 4]	4	true
-	is_among	[4]	4	true
-	is_among	[-5, -5, -1, 0]	-5	true
-	is_among	[-5, -5]	-5	true
-	is_among	[-5, -5, -1, 0]	1	false
-	is_among	[0]	1	false
-	is_among	[-5, -5, -1, 0]	-2	false
-	is_among	[-5, -5]	-2	false
-	is_among	[]	-2	false
-	is_among	[-5, -5, -1, 0]	2	false
-	is_among	[0]	2	false
-	is_among	[]	2	false
-	is_among	[-5, -5, -1, 0]	-3	false
-	is_among	[-5, -5]	-3	false
-	is_among	[]	-3	false
-	is_among	[-5, -5, -1, 0]	-4	false
-	is_among	[-5, -5]	-4	false
-	is_among	[]	-4	false
-	is_among	[3, 3, 4]	5	false
-	is_among	[4]	5	false
-	is_among	[-5, -5, -1, 0]	-6	false
-	is_among	[-5, -5]	-6	false
-	is_among	[-5]	-6	false
-	is_among	[]	-6	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	10	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	26	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	6	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	14	true
-	is_among	[12, 14, 16]	14	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	22	true
-	is_among	[20, 22, 24]	22	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	30	true
-	is_among	[28, 30, 32]	30	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	4	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	8	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	12	true
-	is_among	[12, 14, 16]	12	true
-	is_among	[12]	12	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	16	true
-	is_among	[12, 14, 16]	16	true
-	is_among	[16]	16	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	20	true
-	is_among	[20, 22, 24]	20	true
-	is_among	[20]	20	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	24	true
-	is_among	[20, 22, 24]	24	true
-	is_among	[24]	24	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	28	true
-	is_among	[28, 30, 32]	28	true
-	is_among	[28]	28	true
-	is_among	[20, 22, 24, 26, 28, 30, 32]	32	true
-	is_among	[28, 30, 32]	32	true
-	is_among	[32]	32	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	2	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	5	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	7	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	9	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	11	false
-	is_among	[12, 14, 16]	11	false
-	is_among	[12]	11	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	13	false
-	is_among	[12, 14, 16]	13	false
-	is_among	[12]	13	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	15	false
-	is_among	[12, 14, 16]	15	false
-	is_among	[16]	15	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	17	false
-	is_among	[12, 14, 16]	17	false
-	is_among	[16]	17	false
-	is_among	[]	17	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	19	false
-	is_among	[20, 22, 24]	19	false
-	is_among	[20]	19	false
-	is_among	[]	19	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	21	false
-	is_among	[20, 22, 24]	21	false
-	is_among	[20]	21	false
-	is_among	[]	21	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	23	false
-	is_among	[20, 22, 24]	23	false
-	is_among	[24]	23	false
-	is_among	[]	23	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	25	false
-	is_among	[20, 22, 24]	25	false
-	is_among	[24]	25	false
-	is_among	[]	25	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	27	false
-	is_among	[28, 30, 32]	27	false
-	is_among	[28]	27	false
-	is_among	[]	27	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	29	false
-	is_among	[28, 30, 32]	29	false
-	is_among	[28]	29	false
-	is_among	[]	29	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	31	false
-	is_among	[28, 30, 32]	31	false
-	is_among	[32]	31	false
-	is_among	[]	31	false
-	is_among	[20, 22, 24, 26, 28, 30, 32]	33	false
-	is_among	[28, 30, 32]	33	false
-	is_among	[32]	33	false
-	is_among	[]	33	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	1	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16]	3	false
-	is_among	[64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	96	true
-	is_among	[94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	96	true
-	is_among	[94, 96, 98, 100, 102, 104, 106]	96	true
-	is_among	[94, 96, 98]	96	true
-	is_among	[64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	120	true
-	is_among	[94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	120	true
-	is_among	[110, 112, 114, 116, 118, 120]	120	true
-	is_among	[118, 120]	120	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60]	2	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]	2	true
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60]	34	true
-	is_among	[34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60]	34	true
-	is_among	[34, 36, 38, 40, 42, 44, 46]	34	true
-	is_among	[34, 36, 38]	34	true
-	is_among	[34]	34	true
-	is_among	[64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	121	false
-	is_among	[94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	121	false
-	is_among	[110, 112, 114, 116, 118, 120]	121	false
-	is_among	[118, 120]	121	false
-	is_among	[]	121	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60]	1	false
-	is_among	[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]	1	false
-	is_among	[64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90, 92, 94, 96, 98, 100, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120]	63	false
-	is_among	[64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 90]	63	false
-	is_among	[64, 66, 68, 70, 72, 74, 76]	63	false
-	is_among	[64, 66, 68]	63	false
-	is_among	[64]	63	false
-	is_among	[]	63	false
"#);
