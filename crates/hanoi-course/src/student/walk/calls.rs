//! The ways in which a traced call is named: on the stack, in a sentence, and in the tree.

use std::collections::{HashMap, HashSet};

use hanoi_cli::text::{printable, shortened};
use hanoi_trace::{Call, Piece, State, Variable};
use hanoi_walk::{Frame, TreeCall};

/// The columns for an argument in the drawn tree, and for a result.
const TREE_VALUE: usize = 22;

/// Returns a result, unless it says only that the call has ended.
pub(super) fn worth_showing(result: Option<&str>) -> Option<&str> {
    result.filter(|result| !["()", "Ok(())"].contains(result))
}

/// Returns the call with the arguments that it was given.
pub(super) fn as_it_started(call: &Call<'_>) -> Frame {
    let arguments = call
        .arguments
        .iter()
        .map(|value| hanoi_walk::Variable::new(&value.name, value.text.clone()));
    Frame {
        function: call.function.name().to_string(),
        arguments: arguments.collect(),
        ..Frame::default()
    }
}

/// Returns the call with the `variables` that it has now.
pub(super) fn as_it_is(call: &Call<'_>, variables: &[Variable<'_>]) -> Frame {
    let (arguments, locals) = variables.split_at(call.arguments.len());
    let arguments = arguments.iter().map(shown).collect();
    let locals = locals.iter().filter(|variable| !variable.is_shadowed).map(shown).collect();
    Frame { function: call.function.name().to_string(), arguments, locals, ..Frame::default() }
}

pub(super) fn shown(variable: &Variable<'_>) -> hanoi_walk::Variable {
    hanoi_walk::Variable {
        name: variable.binding.name().to_string(),
        value: variable.text().map(printable),
        remark: match variable.state {
            State::Old if variable.is_shadowed => "shadowed, old?",
            State::Old => "old?",
            State::Moved => "moved",
            State::PartlyMoved => "partly moved",
            _ if variable.is_shadowed => "shadowed",
            _ => "",
        },
        is_changed: variable.state == State::Changed,
    }
}

/// Returns the call at `index` as it started, within `width` columns.
pub(super) fn text(calls: &[Call<'_>], index: usize, width: usize) -> String {
    let caller = calls[index].parent.map(|parent| as_it_started(&calls[parent]));
    as_it_started(&calls[index]).fitted(caller.as_ref(), width)
}

/// Returns the call with the arguments that say what it is asked. A map or a set that it is lent,
/// such as a memo, is the same one in every call, so it has only its name.
pub(super) fn as_it_is_asked(call: &Call<'_>) -> Frame {
    let mut frame = as_it_started(call);
    for (parameter, argument) in call.function.parameters().zip(&mut frame.arguments) {
        if parameter.is_lent() && argument.value.as_ref().is_some_and(|text| text.starts_with('{'))
        {
            *argument = hanoi_walk::Variable::new("", Some(parameter.name().to_string()));
        }
    }
    frame
}

/// Returns the indexes of the calls that are made more than once with equal arguments, each group in
/// a list. Arguments that can't be seen whole are not taken for equal.
pub(super) fn repeats(calls: &[Call<'_>]) -> Vec<Vec<usize>> {
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, call) in calls.iter().enumerate() {
        let arguments = as_it_is_asked(call).arguments.into_iter();
        let texts = arguments.map(|argument| argument.value.filter(|text| !text.ends_with("...")));
        if let Some(texts) = texts.collect::<Option<Vec<String>>>() {
            groups.entry((call.function, texts)).or_default().push(index);
        }
    }
    let mut repeats: Vec<Vec<usize>> =
        groups.into_values().filter(|group| group.len() > 1).collect();
    // A group gets its colour when its second call is made.
    repeats.sort_by_key(|group| group[1]);
    repeats
}

pub(super) fn is_main(call: &Call<'_>) -> bool {
    call.parent.is_none() && call.function.name() == "main"
}

pub(super) fn tree(calls: &[Call<'_>]) -> Vec<TreeCall> {
    let short_arguments = |call: &Call<'_>| {
        let arguments = as_it_is_asked(call).arguments.into_iter();
        arguments.map(|argument| shortened(&argument.value.unwrap_or(argument.name), TREE_VALUE))
    };
    let mut values: HashMap<Piece<'_>, HashSet<String>> = HashMap::new();
    for call in calls {
        for (parameter, text) in call.function.parameters().zip(short_arguments(call)) {
            values.entry(parameter).or_default().insert(text);
        }
    }
    let label = |call: &Call<'_>| {
        let mut arguments = Vec::new();
        for (parameter, text) in call.function.parameters().zip(short_arguments(call)) {
            // A long list that is only passed on would say the same in every box.
            let is_alike = text.ends_with("...") && values[&parameter].len() == 1;
            arguments.push(if is_alike { parameter.name().to_string() } else { text });
        }
        format!("{}({})", call.function.name(), arguments.join(", "))
    };
    let drawn = |call: &Call<'_>| TreeCall {
        label: label(call),
        result: shortened(worth_showing(call.result).unwrap_or_default(), TREE_VALUE),
        parent: call.parent,
        repeats: None,
        is_counted: !is_main(call),
    };
    let mut tree: Vec<TreeCall> = calls.iter().map(drawn).collect();
    for (number, group) in repeats(calls).into_iter().enumerate() {
        group.into_iter().for_each(|index| tree[index].repeats = Some(number));
    }
    tree
}
