//! Draws the grid of characters that a call was given, beside what has become of it.

use hanoi_trace::{Argument, Shape, Value};

use super::run::TracedRun;

/// Returns the pictures of the grid of the call that went wrong, or none if it has no single grid.
pub(super) fn pictures(run: &TracedRun<'_>) -> Vec<String> {
    let Some(grid) = argument(run) else { return Vec::new() };
    let right = run.right_value();
    let mut stages = vec![(grid.name(), grid.value)];
    let wrong = run.wrong_argument().filter(|(wrong, _)| wrong.parameter == grid.parameter);
    if let Some(((_, after), right)) = wrong.zip(right.as_ref()) {
        stages.extend([("becomes", after.value), ("should be", Some(right.value()))]);
    }
    let picture = |(label, value): (&str, Option<Value<'_>>)| {
        let next_row = format!("\n{}", " ".repeat(label.chars().count() + 2));
        Some(format!("{label}: {}", rows(value?)?.join(&next_row)))
    };
    stages.into_iter().filter_map(picture).collect()
}

/// Returns the one argument of the call that went wrong that is a grid.
pub(super) fn argument<'r, 'a>(run: &'r TracedRun<'a>) -> Option<&'r Argument<'a>> {
    let arguments = run.root()?.arguments.iter();
    let mut grids = arguments.filter(|argument| argument.value.and_then(rows).is_some());
    grids.next().filter(|_| grids.next().is_none())
}

/// Returns the rows of a list of lists, if each cell is a character that shows in one column.
fn rows(grid: Value<'_>) -> Option<Vec<String>> {
    let cell = |cell: Value<'_>| {
        let letter = cell.inner().text().chars().next();
        letter.filter(|letter| cell.inner().shape() == Shape::Char && letter.is_ascii_graphic())
    };
    items(grid)?.into_iter().map(|row| items(row)?.into_iter().map(cell).collect()).collect()
}

/// Returns the items of a list that has some, and is known whole.
fn items(list: Value<'_>) -> Option<Vec<Value<'_>>> {
    let list = list.inner();
    let is_whole = list.shape() == Shape::List && list.left_out() == 0;
    Some(Vec::from_iter(list.children())).filter(|items| is_whole && !items.is_empty())
}
