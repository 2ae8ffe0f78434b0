//! Plays the moves of a traced call on its towers, for `hanoi-course walk` to draw.

use std::ops::Range;

use hanoi_towers::Tower;
use hanoi_trace::{Call, Event, Source, Trace, Value};
use jzon::{JsonValue, array, object};

use super::rules::{RawMove, Rules};

/// Returns the moves, the position after each legal one, and the rule that the next one breaks.
///
/// Moves that were noted as they were made have their own steps in the trace. For moves that were
/// returned, `spans` says which of them each call returned, where that can be told.
pub(in crate::tutor) fn replay(rules: &Rules, trace: &Trace, source: &Source) -> JsonValue {
    let calls = trace.calls(source);
    let mut moves: Vec<RawMove> = Vec::new();
    for event in &trace.events {
        if let Event::Note(note) = event {
            moves.extend(moves_in(note));
        }
    }
    let is_live = trace.events.iter().any(|event| matches!(event, Event::Note(_)));
    let roots: Vec<usize> =
        (0..calls.len()).filter(|&index| calls[index].parent.is_none()).collect();
    let mut spans = vec![None; calls.len()];
    if !is_live {
        moves = roots
            .iter()
            .flat_map(|&root| moves_in(calls[root].result.unwrap_or_default()))
            .collect();
        find_spans(&calls, &roots, &moves, 0..moves.len(), &mut spans);
    }

    let mut referee = rules.referee();
    let position =
        |towers: &[Tower]| JsonValue::from(towers.iter().map(Tower::sizes).collect::<Vec<_>>());
    let mut positions = vec![position(&referee.towers)];
    for &step in &moves {
        rules.play(&mut referee, step);
        if referee.foul.is_none() {
            positions.push(position(&referee.towers));
        }
    }
    object! {
        moves: moves.iter().map(|&(from, to)| array![from, to]).collect::<Vec<JsonValue>>(),
        positions: positions,
        foul: referee.foul.map(|foul| object! { rule: foul.rule, disk: foul.disk }),
        live: is_live,
        spans: spans.into_iter().map(|span| span.map(|span| array![span.start, span.end])).collect::<Vec<_>>(),
    }
}

/// Looks for what each of the `siblings` returned among the moves that their caller did.
fn find_spans(
    calls: &[Call<'_>],
    siblings: &[usize],
    moves: &[RawMove],
    within: Range<usize>,
    spans: &mut [Option<Range<usize>>],
) {
    let mut next = within.start;
    for &index in siblings {
        let call = &calls[index];
        let own = moves_in(call.result.unwrap_or_default());
        let is_at = |&start: &usize| moves[start..within.end].starts_with(&own);
        let is_whole = call.result.is_some_and(|result| !result.ends_with("..."));
        let is_empty = matches!(call.result, Some("\"\"" | "[]" | "None"));
        let start = (next..=within.end).chain(within.start..next).find(is_at);
        let span = match start {
            Some(start) if is_whole && (is_empty || !own.is_empty()) => {
                Some(start..start + own.len())
            }
            // A call can also add its moves to a list that it was lent.
            _ => {
                let count = |values: &[Value]| {
                    values
                        .iter()
                        .filter_map(|value| value.text.as_deref())
                        .map(|text| moves_in(text).len())
                        .max()
                };
                let added = count(call.arguments).unwrap_or(0)..count(call.after).unwrap_or(0);
                Some(added).filter(|added| {
                    call.result == Some("()") && added.start < added.end && added.end <= within.end
                })
            }
        };
        next = span.as_ref().map_or(next, |span| span.end);
        find_spans(calls, &call.children, moves, span.clone().unwrap_or(within.clone()), spans);
        spans[index] = span;
    }
}

/// Reads `"1 --> 3\n"` and `[(1, 3)]`, as `Debug` writes them.
fn moves_in(value: &str) -> Vec<RawMove> {
    let mut moves = Vec::new();
    for part in value.split(r"\n").flat_map(|line| line.split(')')) {
        let digits: Vec<u8> =
            part.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        if digits.len() == 2 || part.contains("->") {
            moves.extend(digits.chunks_exact(2).map(|pair| (pair[0], pair[1])));
        }
    }
    moves
}
