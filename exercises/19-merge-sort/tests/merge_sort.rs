//! Tries every list of up to four numbers from 1 to 4, and then longer, seeded ones.

use ex19::sort;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam};

hanoi_check::cap_memory!();

#[test]
fn numbers_come_smallest_first_and_none_is_lost() {
    tutor::examine(|exam| {
        let mut lists: Vec<Vec<u32>> = Vec::new();
        for length in 0..=4 {
            for code in 0..4_u32.pow(length) {
                // In base 4, each digit of the code gives one number.
                let number = |place: u32| 4 - code / 4_u32.pow(length - 1 - place) % 4;
                lists.push((0..length).map(number).collect());
            }
        }
        // Where all numbers differ, a report can say which of them is lost.
        let has_twins =
            |list: &[u32]| (1..list.len()).any(|place| list[..place].contains(&list[place]));
        lists.sort_by_cached_key(|list| (list.len(), has_twins(list)));
        for list in lists {
            check(exam, list)?;
        }
        let mut random = tutor::seeded();
        for length in (1..=17).chain([25, 40]) {
            // Many equal numbers, then few, and then the largest that there are.
            for range in [0..=3, 0..=99, 0..=u32::MAX, u32::MAX - 1..=u32::MAX] {
                check(exam, (0..length).map(|_| random.u32(range.clone())).collect())?;
            }
            check(exam, (0..length).collect())?;
            check(exam, (0..length).rev().collect())?;
        }
        check(exam, (0..150).map(|_| random.u32(0..1000)).collect())?;
        exam.require_recursion("sort")
    });
}

fn check(exam: &mut Exam, numbers: Vec<u32>) -> Result<(), Report> {
    let mut sorted = numbers.clone();
    sorted.sort();
    let shown = format!("sort(&{numbers:?})");
    let outcome = exam.check_value(numbers.len() as u32, shown, || sort(&numbers), sorted);
    exam.or_smaller_call(outcome, |exam, call| {
        let shorter: Vec<u32> = call.of("sort")?.argument(0)?;
        (shorter.len() < numbers.len()).then(|| check(exam, shorter))
    })
}
