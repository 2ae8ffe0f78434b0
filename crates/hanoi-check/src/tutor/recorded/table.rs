//! Gives the calls of a solution their outcomes and their order.

use std::collections::HashSet;

use hanoi_cli::text::excerpt;
use hanoi_trace::{Shape, Value};

use super::data::MAX_TEXT;
use super::function::{Function, list_of};
use super::judge::is_right;
use super::row::Row;
use crate::tutor::exchange::{Refusal, Summary, Table};
use crate::tutor::panic;

/// The rows of the cases have at most this many bytes, since each run of the test reads them.
const MAX_CASE_BYTES: usize = 1_000_000;

/// The solution's own calls are kept until they have this many, starting with the smallest case's.
const MAX_SMALLER_BYTES: usize = 40_000;

/// Each case is run this many more times, to see whether its outcome stays the same.
const REPEATS: usize = 3;

/// A call of the function that has this index.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Input {
    pub function: usize,
    pub arguments: Vec<String>,
}

/// A call that `main` has made, and what the solution has done for it.
pub(super) struct Case {
    pub input: Input,
    pub calls: usize,
    /// The most calls of one function that were under way at once.
    pub nested: usize,
    pub smaller: Vec<Input>,
}

impl Case {
    pub fn new(input: Input) -> Case {
        Case { input, calls: 0, nested: 0, smaller: Vec::new() }
    }
}

/// The `functions` start on these `lines` of the author's file.
pub(super) fn of(
    mut cases: Vec<Case>,
    functions: &'static [Function],
    lines: &[usize],
) -> Result<Table, Refusal> {
    cases.sort_by_cached_key(|Case { input, calls, .. }| {
        let arguments = list_of(&input.arguments);
        let (parts, amount) = measure(arguments.value());
        let unclear = unclear_items(arguments.value());
        (input.function, parts, *calls, unclear, amount, input.arguments.clone())
    });
    let mut rows = String::new();
    for Case { input, nested, calls, .. } in &cases {
        let function = &functions[input.function];
        let refusal = |(problem, tip): Fault| {
            let call = excerpt(&function.shown(&input.arguments), 100);
            Refusal::new(lines[input.function], format!("`{call}` {problem}"), tip)
        };
        let row = checked_row(function, input).map_err(refusal)?;
        let size = if *calls == 1 { 0 } else { *nested as u32 };
        rows += &format!("{}\n", Row { size: Some(size), ..row });
        if rows.len() > MAX_CASE_BYTES {
            let problem = format!("takes the cases past their limit of {MAX_CASE_BYTES} bytes");
            return Err(refusal((problem, "give `main` fewer inputs, or smaller ones".into())));
        }
    }

    let full = rows.len() + MAX_SMALLER_BYTES;
    let mut known: HashSet<&Input> = cases.iter().map(|case| &case.input).collect();
    for input in cases.iter().flat_map(|case| &case.smaller).filter(|input| known.insert(input)) {
        if rows.len() < full {
            rows.extend(row(&functions[input.function], input).map(|row| format!("{row}\n")));
        }
    }

    let summary = |function: usize| {
        let own = || cases.iter().filter(|case| case.input.function == function);
        Summary { cases: own().count(), nested: own().map(|case| case.nested).max().unwrap_or(0) }
    };
    Ok(Table { rows, summaries: (0..functions.len()).map(summary).collect() })
}

/// Returns how many parts and letters `value` has, and how large its numbers are together.
fn measure(value: Value<'_>) -> (usize, u128) {
    let mut parts = 0;
    let mut amount: u128 = 0;
    for part in value.parts() {
        parts += if part.shape() == Shape::Text { part.text().chars().count() } else { 1 };
        amount = amount.saturating_add(part.text().parse::<i128>().map_or(0, i128::unsigned_abs));
    }
    (parts, amount)
}

/// Counts the numbers and the characters inside these `arguments` that are repeated, 0, negative or
/// no small letter. With fewer of those, a report can better say which has gone where.
fn unclear_items(arguments: Value<'_>) -> usize {
    let mut seen_numbers = HashSet::new();
    let items = arguments.children().flat_map(|argument| argument.parts().skip(1));
    let numbers = items.filter_map(|item| item.text().parse::<i128>().ok());
    let numbers = numbers.filter(|&number| number <= 0 || !seen_numbers.insert(number));

    let mut seen_letters = HashSet::new();
    let texts = arguments.children().filter(|argument| argument.shape() == Shape::Text);
    let letters = texts.flat_map(|text| text.text().chars());
    let letters = letters.filter(|&one| !one.is_ascii_lowercase() || !seen_letters.insert(one));
    numbers.count() + letters.count()
}

/// What is wrong with a call, and what the author can do about it.
type Fault = (String, String);

/// Makes the call as the test will, from the texts of its arguments.
fn row(function: &'static Function, input: &Input) -> Result<Row, Fault> {
    let too_large = || {
        let problem = format!("has a value of over {MAX_TEXT} bytes, or over 200 levels deep");
        (problem, "give it a smaller input".to_string())
    };
    let arguments = input.arguments.clone();
    let outcome = panic::catch(|| (function.call)(list_of(&arguments).value()))
        .map_err(|_| two_outcomes("once it returns, and once it panics"))?
        .ok_or_else(too_large)?;
    if arguments.iter().chain(&outcome).any(|text| text.len() > MAX_TEXT) {
        return Err(too_large());
    }
    Ok(Row { function, size: None, arguments, outcome })
}

fn checked_row(function: &'static Function, input: &Input) -> Result<Row, Fault> {
    let first = row(function, input)?;
    if function.compare.is_some() && function.compared(&first.arguments, &first.outcome).is_none() {
        return Err((
            format!("has an outcome that `compare_{}` can't take, or panics on", function.name()),
            "give its parameters the types of the result and of the arguments".to_string(),
        ));
    }
    for _ in 0..REPEATS {
        let again = row(function, input)?;
        if !is_right(&first, &again.outcome) {
            let mut pairs = first.outcome.iter().zip(&again.outcome);
            let differing = pairs.find(|(one, other)| one != other).into_iter();
            let both = differing.map(|(one, other)| [one, other].map(|text| excerpt(text, 40)));
            return Err(two_outcomes(&Vec::from_iter(both.flatten()).join(" and ")));
        }
    }
    Ok(first)
}

fn two_outcomes(both: &str) -> Fault {
    let tip = "let it depend on its arguments alone, and not on a `static` or the order of a hash \
               map. If both are right, add a `compare_` function: see docs/adding-an-exercise.md";
    (format!("gives two results: {both}"), tip.to_string())
}
