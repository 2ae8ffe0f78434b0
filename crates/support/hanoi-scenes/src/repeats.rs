//! Finds the calls that do again what another has done.

use std::collections::{HashMap, HashSet};

use hanoi_trace::{
    Argument, Call, Difference, Kind, Piece, Shape, Trace, differences, fingerprint,
};

/// So many of the changes that a call leaves in an argument are searched for its result.
const MAX_CHANGES: usize = 2000;

/// Returns the parameters that are memos: each call that changes one leaves its own result at a key
/// or an index in it. A memo only makes a call quicker, so it is no part of what the call is asked.
pub(crate) fn memos<'a>(calls: &[Call<'a>]) -> HashSet<Piece<'a>> {
    let mut is_memo: HashMap<Piece<'a>, bool> = HashMap::new();
    for call in calls {
        for (before, after) in call.changed() {
            let is_so_far = is_memo.entry(before.parameter).or_insert(true);
            *is_so_far = *is_so_far && keeps_result(call, before, after).unwrap_or(false);
        }
    }
    is_memo.into_iter().filter(|&(_, is_memo)| is_memo).map(|(parameter, _)| parameter).collect()
}

fn keeps_result(call: &Call<'_>, before: &Argument<'_>, after: &Argument<'_>) -> Option<bool> {
    let result = call.result.filter(|_| !call.returns("()"))?;
    let changes = differences(before.value?, after.value?, MAX_CHANGES);
    let has_map = after.value?.parts().any(|part| part.shape() == Shape::Map);
    Some(changes.iter().any(|Difference { path, first, second }| {
        // A counter, a flag for a visit, and a list or a set that grows can all gain the result too.
        let is_entry = path.contains('[') && first.map_or(has_map, |old| old.text() != "false");
        is_entry && second.is_some_and(|stored| stored.inner() == result.inner())
    }))
}

/// Returns the indexes of the calls that have equal arguments and equal results, each group in a
/// list. What is not known whole is not taken for equal.
pub(crate) fn repeats<'a>(
    trace: &'a Trace,
    calls: &[Call<'a>],
    memos: &HashSet<Piece<'a>>,
) -> Vec<Vec<usize>> {
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    let mut inputs_of: HashMap<Piece<'a>, Vec<Piece<'a>>> = HashMap::new();
    for (index, call) in calls.iter().enumerate() {
        let inputs = inputs_of.entry(call.function).or_insert_with(|| inputs(call.function));
        let input = |variable: &Piece<'a>| {
            let value = trace.seen_of(*variable, &trace.events[call.events.start])?.1?;
            // To change two equal lists is to do two things.
            let changeable = value.parts().find(|part| variable.is_lent() || part.is_cell());
            Some((changeable.map(|part| part.id()), fingerprint(value)?))
        };
        let asked = inputs.iter().filter(|variable| !memos.contains(variable)).map(input);
        if let Some(asked) = asked.collect::<Option<Vec<(Option<usize>, u64)>>>() {
            let result = call.result.map(|result| fingerprint(result).ok_or(index));
            groups.entry((call.function, asked, result)).or_default().push(index);
        }
    }
    let mut repeats: Vec<Vec<usize>> =
        groups.into_values().filter(|group| group.len() > 1).collect();
    // A group gets its colour when its second call is made.
    repeats.sort_by_key(|group| group[1]);
    repeats
}

/// Returns the parameters of a function or a closure, and the variables that a closure holds.
fn inputs(function: Piece<'_>) -> Vec<Piece<'_>> {
    let used =
        function.all(Kind::Name).filter(|_| function.is(Kind::Closure)).filter_map(Piece::binding);
    function.parameters().chain(used.filter(|&variable| !function.contains(variable))).collect()
}
