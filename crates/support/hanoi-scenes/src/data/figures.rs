//! Chooses the structures to draw, and makes their figures.

use std::cmp::Reverse;
use std::collections::HashSet;

use hanoi_trace::{Shape, Value, Variable};
use hanoi_walk::{Figure, Form, Hold};

use super::indexes::Indexes;
use super::marks::{Marker, value_of};
use super::nodes::Forest;
use super::structures::{Structure, Structures};
use super::tables::Sheet;

/// Of more structures than this, those of the calls nearest to the running one are drawn.
const MAX_FIGURES: usize = 6;

/// `calls` has the variables of each call, the outermost first, and they lead to the structures
/// `now`. At the step before, they led to those `before`, and the memory had this `time`.
pub(crate) fn figures<'a>(
    calls: &[Vec<Variable<'a>>],
    result: Option<Value<'a>>,
    indexes: &Indexes<'a>,
    now: &Structures<'a>,
    (before, time): (&Structures<'a>, usize),
) -> Vec<Figure> {
    let indexings = |variables: &[Variable<'a>]| {
        variables.first().map_or(&[][..], |variable| indexes.near(variable.binding))
    };
    let is_indexed = |text: Value<'a>| {
        let is_it = |value: Value<'a>| value.inner().id() == text.id();
        calls.iter().any(|variables| {
            indexings(variables)
                .iter()
                .any(|indexing| value_of(&indexing.table, variables).is_some_and(is_it))
        })
    };
    let is_drawn = |structure: &&Structure<'a>| {
        structure.value.shape() != Shape::Text || structure.is_sliced || is_indexed(structure.value)
    };
    let drawn = nearest(now.all.iter().filter(is_drawn).collect());

    let mut sheets = Vec::new();
    let mut forest = Forest::default();
    for &&Structure { value, is_node, .. } in &drawn {
        if is_node {
            forest.add(value, before, time);
        } else {
            let mut sheet = Sheet::new(value);
            if before.has(value) {
                sheet.mark_changes(&Sheet::new(value.at(time)));
            }
            sheets.push(sheet);
        }
    }

    let mut marker = Marker::new(now, sheets, forest);
    for (depth, variables) in calls.iter().enumerate() {
        let hold = if depth + 1 == calls.len() { Hold::Pointed } else { Hold::Waiting };
        let mut has_node = false;
        for variable in variables.iter().filter(|variable| !variable.is_shadowed) {
            let Some(value) = variable.value else { continue };
            let name = variable.binding.name();
            // A structure has its owner's name as its title already.
            let is_owner = drawn
                .iter()
                .any(|structure| structure.depths[0] == depth && structure.title == name);
            // Of a call that waits, one node is enough to show the way down.
            if hold == Hold::Pointed || !has_node {
                has_node |= marker.mark_node(if is_owner { "" } else { name }, value, hold);
            }
            if !is_owner || variable.binding.is_reference() {
                marker.mark_reference(name, value, hold);
            }
        }
        for indexing in indexings(variables) {
            marker.mark_index(indexing, variables, hold);
        }
    }
    if let Some(result) =
        result.filter(|_| drawn.iter().all(|structure| structure.title != "result"))
    {
        marker.mark_node("result", result, Hold::Pointed);
        marker.mark_reference("result", result, Hold::Pointed);
    }

    let mut tables = marker.sheets.into_iter().map(|sheet| Form::Table(sheet.table));
    let mut trees = marker.forest.into_forms();
    let figure = |structure: &&Structure<'a>| {
        let form = if structure.is_node { trees.next() } else { tables.next() };
        let is_old = structure.value.is_old(&mut HashSet::new());
        let is_other_name = |variable: &&Variable<'a>| {
            let is_it =
                variable.value.is_some_and(|value| value.inner().id() == structure.value.id());
            is_it
                && !structure.is_node
                && !variable.is_shadowed
                && variable.binding.name() != structure.title
                && !structure.value.type_name().starts_with('[')
                && structure.value.shape() != Shape::Text
        };
        let names = calls
            .last()?
            .iter()
            .filter(is_other_name)
            .map(|variable| variable.binding.name().to_string());
        Some(Figure { title: structure.title.clone(), names: names.collect(), is_old, form: form? })
    };
    drawn.iter().filter_map(figure).collect()
}

/// Returns the structures that are drawn, in their order.
fn nearest<'a, 's>(all: Vec<&'s Structure<'a>>) -> Vec<&'s Structure<'a>> {
    let mut ranked: Vec<usize> = (0..all.len()).collect();
    // The first of all is most often what the program is about, so it stays.
    ranked.sort_by_key(|&index| (index > 0, Reverse(all[index].depths[1])));
    ranked.truncate(MAX_FIGURES);
    ranked.sort();
    ranked.into_iter().map(|index| all[index]).collect()
}
