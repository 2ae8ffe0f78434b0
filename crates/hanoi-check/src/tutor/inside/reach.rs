//! Finds calls that go too far, and the neighbours or children that no call reaches.

use hanoi_trace::{Call, Event, Kind, Node, Piece, Role, Shape, Style, Value, written};

use super::finding::{Finding, first_variable, gets_past};
use super::run::{TracedRun, gives_something};

/// Finds the first choice of a call whose smaller calls do something, although it needs none.
pub(super) fn past_the_base_case<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let does_something =
        |call: &&Call<'a>| gives_something(call) || call.changed().next().is_some();
    let root = run.root().filter(|_| run.failure.report.evidence.is_base_case)?;
    let site = run.smaller_calls().into_iter().find(does_something)?.site?;
    Some(match gets_past(root).filter(|choice| choice.piece.id() < site.id()) {
        Some(choice) => {
            Finding::new(choice.piece, "this input needs no smaller call, but gets past this")
        }
        None => Finding::new(site, "this input needs no smaller call")
            .doubtful_if(site.around(Kind::Arm).is_some()),
    })
}

/// Finds the recursive calls, if none of them has the indexes of the cell at this `path`.
pub(super) fn unreached_cell<'a>(
    run: &TracedRun<'a>,
    path: &str,
    shown: &str,
) -> Option<Finding<'a>> {
    let indexes: Vec<&str> =
        path.split('[').skip(1).filter_map(|rest| rest.split(']').next()).collect();
    let arguments = |call: &Call<'a>| numbers(call.arguments.iter().filter_map(|own| own.value));
    let has_indexes = |numbers: Vec<&str>| numbers.windows(indexes.len()).any(|own| own == indexes);
    let mut searching = run.calls.iter().filter(|call| !call.function.own_calls().is_empty());
    let first = searching.clone().next().filter(|_| indexes.len() > 1)?;
    if arguments(first).len() < indexes.len() || searching.any(|call| has_indexes(arguments(call)))
    {
        return None;
    }
    let last = *first.function.own_calls().last()?;
    let Some(repeat) = last.around(Kind::Loop) else {
        return Some(Finding::new(last, format!("no call, here or before, reaches {shown}")));
    };
    // The loop may have come to the cell, and have been kept from the call.
    let guard = last.around(Kind::If).filter(|&choice| repeat.contains(choice));
    let is_at_cell = |&(_, event): &(usize, &'a Event)| {
        let seen = run
            .trace
            .seen(event)
            .filter(|(seen, _)| repeat.contains(run.source.piece(seen.variable)));
        let own = numbers(seen.filter_map(|(_, value)| value));
        own.ends_with(&indexes)
    };
    Some(match guard.filter(|_| run.own_events(first).iter().any(is_at_cell)) {
        Some(guard) => {
            Finding::new(guard.child(Role::Condition)?, format!("this keeps the call from {shown}"))
        }
        None => Finding::new(repeat, format!("no call in this loop reaches {shown}")),
    })
}

/// Returns the texts of the numbers among these `values`, and of those in their tuples.
fn numbers<'a>(values: impl Iterator<Item = Value<'a>>) -> Vec<&'a str> {
    let values = values.map(Value::target).flat_map(|value| match value.shape() {
        Shape::Tuple => value.children().collect(),
        _ => vec![value],
    });
    values.filter(|value| value.shape() == Shape::Plain).map(Value::text).collect()
}

/// Finds the last recursive call, if there is an [`unreached_child`].
pub(super) fn call_beside_child<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    unreached_child(run)?;
    let last = *run.root()?.function.own_calls().last()?;
    Some(Finding::new(last, "no call, here or before, reaches every child"))
}

/// Says which child of a tree's node no call gets, if the code has too few calls to reach them all.
pub(super) fn unreached_child(run: &TracedRun<'_>) -> Option<String> {
    let root = run.root().filter(|root| root.returned)?;
    let (name, node) =
        root.arguments.iter().find_map(|own| Some((own.name(), Node::of(own.value?)?)))?;
    let mut sites = root.function.own_calls();
    // A search chooses its one child beforehand, and a loop makes many calls from one place.
    let is_chosen = |site: &Piece<'_>| {
        first_variable(*site)
            .is_some_and(|child| child.parent().is_some_and(|own| own.has(Kind::If)))
    };
    if sites.is_empty()
        || sites.iter().any(|site| is_chosen(site) || site.around(Kind::Loop).is_some())
    {
        return None;
    }
    sites.dedup_by_key(|site| site.text());
    let given = run.calls[1..].iter().flat_map(|call| &call.arguments).filter_map(|own| own.value);
    let given: Vec<Value<'_>> = given.map(Value::inner).collect();
    let mut children = node.links.iter().filter_map(|link| Node::of(link.target));
    // A child that is moved or copied has another address, so the values are compared.
    let child = children.find(|child| !given.contains(&child.value))?;
    let child = written(child.value, Style::Outline, 40);
    (sites.len() < node.links.len())
        .then(|| format!("No call gets {child}, which is a child of `{name}`."))
}
