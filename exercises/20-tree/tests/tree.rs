//! Tries sums of every small shape and then seeded ones, first for their values and then for their texts.

use ex20::{Sum, text, value};
use hanoi_check::tutor;

hanoi_check::cap_memory!();

/// A sum, with its right answers.
struct Case {
    size: u32,
    value: i32,
    text: String,
    /// The sign, and which two earlier cases are its parts.
    parts: Option<(char, usize, usize)>,
}

#[test]
fn sums_are_worked_out_and_written_down() {
    tutor::examine(|exam| {
        let cases = cases();
        let mut in_order: Vec<&Case> = cases.iter().collect();
        in_order.sort_by_key(|case| case.size);
        for case in &in_order {
            let code = || value(&build(case, &cases));
            exam.check_value(case.size, format_args!("value({})", case.text), code, case.value)?;
        }
        for case in &in_order {
            let code = || text(&build(case, &cases));
            let right = case.text.clone();
            exam.check_value(case.size, format_args!("text({})", case.text), code, right)?;
        }
        exam.require_recursion("value")?;
        exam.require_recursion("text")
    });
}

/// The parts of each case are cases too, so the smallest that fails has parts that are right.
fn cases() -> Vec<Case> {
    let number = |value: i32| Case { size: 1, value, text: value.to_string(), parts: None };
    let mut cases: Vec<Case> = [9, 2, 4, 12, 0, -5, 1000].into_iter().map(number).collect();
    // Every pair of the numbers, every shape of three, and then seeded parts.
    let mut pairs = vec![(0, 1)];
    pairs.extend((0..7).flat_map(|left| (0..7).map(move |right| (left, right))));
    pairs.extend([(7, 2), (8, 2), (2, 7), (2, 8)]);
    let mut random = tutor::seeded();
    for round in 0..50 {
        // The later cases are the larger ones.
        let known = 7 + 2 * pairs.len() as u32;
        let mut parts = [random.u32(known - 8..known), random.u32(0..7 + 2 * round)];
        parts.rotate_left(usize::from(random.bool()));
        pairs.push((parts[0] as usize, parts[1] as usize));
    }
    for (left, right) in pairs {
        for (sign, factor) in [('+', 1), ('-', -1)] {
            cases.push(Case {
                size: cases[left].size + cases[right].size,
                value: cases[left].value + factor * cases[right].value,
                text: format!("({} {sign} {})", cases[left].text, cases[right].text),
                parts: Some((sign, left, right)),
            });
        }
    }
    cases
}

fn build(case: &Case, cases: &[Case]) -> Sum {
    let part = |index: usize| Box::new(build(&cases[index], cases));
    match case.parts {
        None => Sum::Number(case.value),
        Some(('+', left, right)) => Sum::Plus(part(left), part(right)),
        Some((_, left, right)) => Sum::Minus(part(left), part(right)),
    }
}
