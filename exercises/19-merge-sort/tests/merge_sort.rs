//! Tries every list of up to four numbers from 1 to 4, and then a long one.

use ex19::sort;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam};

hanoi_check::cap_memory!();

#[test]
fn numbers_come_smallest_first_and_none_is_lost() {
    tutor::examine(|exam| {
        for length in 0..=4 {
            for code in 0..4_u32.pow(length) {
                // In base 4, each digit of the code gives one number.
                let number = |place: u32| 4 - code / 4_u32.pow(length - 1 - place) % 4;
                check(exam, (0..length).map(number).collect())?;
            }
        }
        check(exam, (0..25).map(|place| place * 37 % 23).collect())?;
        exam.require_recursion("sort")
    });
}

fn check(exam: &mut Exam, numbers: Vec<u32>) -> Result<(), Report> {
    let mut sorted = numbers.clone();
    sorted.sort();
    exam.check_value(numbers.len() as u32, format!("sort(&{numbers:?})"), || sort(&numbers), sorted)
}
