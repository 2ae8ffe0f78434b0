//! The moves of a traced call, played on its towers, for `hanoi-course walk` to draw.

use std::ops::Range;

use hanoi_moves::from_digits;
use hanoi_towers::Tower;
use hanoi_trace::{Argument, Call, Event, Shape, Source, Trace, Value, fingerprint, json};

use super::note::Note;
use super::rules::{RawMove, Rules};
use crate::diagnosis::verdict::Foul;

/// The moves of a traced call, and the puzzle that they start from.
#[derive(Clone, Debug)]
pub struct PlayedMoves {
    /// Each move's two pegs.
    pub moves: Vec<(u8, u8)>,
    /// Whether the code makes the moves as it runs. Otherwise it returns them.
    pub is_live: bool,
    /// Whether it was lent real towers. Those judge each move themselves, so none is judged here.
    pub has_towers: bool,
    /// For each call, which of the moves it returns, where that can be told.
    pub spans: Vec<Option<Range<usize>>>,
    start: Vec<u8>,
    pegs: u8,
    foul: Option<Foul>,
}

json!(struct PlayedMoves { moves, is_live, has_towers, spans, start, pegs, foul });

impl PlayedMoves {
    pub(crate) fn new(rules: &Rules, trace: &Trace, source: &Source) -> PlayedMoves {
        let calls = Call::all(trace, source);
        let mut moves: Vec<RawMove> = Vec::new();
        let has_towers =
            calls.iter().flat_map(|call| &call.arguments).any(|one| one.label.is_some());
        let mut is_live = has_towers;
        for event in &trace.events {
            if let Event::Note(note) = event {
                moves.extend(Note::read(note).and_then(Note::pegs));
                is_live = true;
            }
        }
        let mut spans = vec![None; calls.len()];
        if !is_live {
            let roots: Vec<usize> =
                (0..calls.len()).filter(|&index| calls[index].parent.is_none()).collect();
            let results = roots.iter().filter_map(|&root| calls[root].result);
            moves = results.flat_map(moves_in).collect();
            find_spans(&calls, &roots, &moves, 0..moves.len(), &mut spans);
        }
        let foul = if has_towers { None } else { rules.play_all(&moves).foul };
        PlayedMoves {
            moves,
            is_live,
            has_towers,
            spans,
            start: rules.start.clone(),
            pegs: rules.pegs,
            foul,
        }
    }

    /// Returns the number of the first illegal move.
    pub fn illegal(&self) -> Option<usize> {
        self.foul.as_ref().map(|foul| foul.number as usize)
    }

    /// Says what move `number` is, and which rule it breaks.
    pub fn describe(&self, number: usize) -> String {
        let (from, to) = self.moves[number - 1];
        match self.foul.as_ref().filter(|foul| foul.number == number as u64) {
            Some(foul) => format!("Move {number}, {from} --> {to}, breaks a rule: {}.", foul.rule),
            None => format!("Move {number}: {from} --> {to}."),
        }
    }

    /// Returns the towers after `count` moves. They go no further than the first illegal one, and
    /// then come with the disk that it would move.
    pub fn towers_after(&self, count: usize) -> (Vec<Tower>, Option<u32>) {
        let foul = self.foul.as_ref().filter(|foul| foul.number <= count as u64);
        let legal = foul.map_or(count, |foul| foul.number as usize - 1);
        let towers = Rules::position(&self.start, self.pegs).play_all(&self.moves[..legal]).towers;
        (towers, foul.and_then(|foul| foul.disk))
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
        let own = call.result.map(moves_in).unwrap_or_default();
        let is_at = |&start: &usize| moves[start..within.end].starts_with(&own);
        let is_whole = call.result.and_then(fingerprint).is_some();
        let is_empty = ["\"\"", "[]", "None"].iter().any(|empty| call.returns(empty));
        let start = (next..=within.end).chain(within.start..next).find(is_at);
        let span = match start {
            Some(start) if is_whole && (is_empty || !own.is_empty()) => {
                Some(start..start + own.len())
            }
            // A call can also add its moves to a list that it was lent.
            _ => {
                let count = |arguments: &[Argument<'_>]| {
                    arguments.iter().filter_map(|one| Some(moves_in(one.value?).len())).max()
                };
                let added = count(&call.arguments).unwrap_or(0)..count(&call.after).unwrap_or(0);
                Some(added).filter(|added| {
                    call.returns("()") && added.start < added.end && added.end <= within.end
                })
            }
        };
        next = span.as_ref().map_or(next, |span| span.end);
        find_spans(calls, &call.children, moves, span.clone().unwrap_or(within.clone()), spans);
        spans[index] = span;
    }
}

/// Returns the moves in a value: its pairs of pegs, and the lines of its texts that are moves.
fn moves_in(value: Value<'_>) -> Vec<RawMove> {
    let value = value.inner();
    let pegs: Vec<u8> =
        value.children().take(3).filter_map(|peg| peg.text().parse::<u8>().ok()).collect();
    let is_move = |line: &&str| line.contains("->") || line.matches(char::is_numeric).count() == 2;
    match (value.shape(), &pegs[..]) {
        (Shape::Tuple, &[from, to]) => vec![(from, to)],
        (Shape::Text, _) => {
            value.text().lines().filter(is_move).filter_map(from_digits).flatten().collect()
        }
        (Shape::List | Shape::Tuple, _) => value.children().flat_map(moves_in).collect(),
        _ if value.text() == "Ok" => value.children().flat_map(moves_in).collect(),
        _ => Vec::new(),
    }
}
