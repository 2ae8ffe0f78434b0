//! The towers in a student's run, as the test has played its moves.

use std::ops::Range;

use hanoi_towers::{Ring, Tower};
use hanoi_trace::{Call, Kind};
use hanoi_viz::Picture;
use jzon::JsonValue;

pub(super) struct Towers {
    moves: Vec<(usize, usize)>,
    /// The start, and the position after each move up to the first illegal one.
    positions: Vec<Vec<Vec<u32>>>,
    /// The rule that the first illegal move breaks, and the disk that it would move.
    foul: Option<(String, Option<u32>)>,
    /// Whether the code makes the moves as it runs. Otherwise it returns them.
    pub is_live: bool,
    /// For each call, which of the moves it returns.
    spans: Vec<Option<Range<usize>>>,
}

impl Towers {
    pub fn from_json(json: &JsonValue) -> Option<Towers> {
        let pair = |json: &JsonValue| json[0].as_usize().zip(json[1].as_usize());
        let peg = |json: &JsonValue| json.members().filter_map(JsonValue::as_u32).collect();
        let foul = &json["foul"];
        Some(Towers {
            moves: json["moves"].members().filter_map(pair).collect(),
            positions: json["positions"]
                .members()
                .map(|pegs| pegs.members().map(peg).collect())
                .collect(),
            foul: foul["rule"].as_str().map(|rule| (rule.to_string(), foul["disk"].as_u32())),
            is_live: json["live"].as_bool()?,
            spans: json["spans"]
                .members()
                .map(|span| pair(span).map(|(start, end)| start..end))
                .collect(),
        })
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn span(&self, call: usize) -> Option<Range<usize>> {
        self.spans.get(call)?.clone()
    }

    /// Returns move `number` as `1 --> 3`.
    pub fn move_text(&self, number: usize) -> String {
        let (from, to) = self.moves[number - 1];
        format!("{from} --> {to}")
    }

    /// Returns the number of the first illegal move.
    pub fn illegal(&self) -> Option<usize> {
        self.foul.as_ref().map(|_| self.positions.len())
    }

    /// Says what move `number` is, and which rule it breaks.
    pub fn describe(&self, number: usize) -> String {
        let step = self.move_text(number);
        match &self.foul {
            Some((rule, _)) if self.illegal() == Some(number) => {
                format!("Move {number}, {step}, breaks a rule: {rule}.")
            }
            _ => format!("Move {number}: {step}."),
        }
    }

    /// Draws the position after this many moves, with the pegs as `call` names them.
    ///
    /// The towers go no further than the first illegal move, and then its disk stands out.
    pub fn picture(&self, moves: usize, call: &Call<'_>) -> Picture {
        let position = &self.positions[moves.min(self.positions.len() - 1)];
        let towers: Vec<Tower> = position.iter().map(|sizes| tower(sizes)).collect();
        let picture = Picture::new(&towers).roles(&roles(call));
        match self.foul {
            Some((_, Some(disk))) if moves >= self.positions.len() => {
                picture.highlight(disk..=disk)
            }
            _ => picture,
        }
    }

    /// Returns the disk that move `number` has moved, if that move was legal.
    pub fn moved_disk(&self, number: usize) -> Option<u32> {
        let (_, to) = self.moves[number - 1];
        self.positions.get(number)?[to - 1].last().copied()
    }
}

fn tower(sizes: &[u32]) -> Tower {
    let mut tower = Tower::new();
    for &size in sizes {
        // The test has checked that each ring may lie there.
        let _ = tower.place_ring(Ring::new(size));
    }
    tower
}

/// Returns each parameter that holds a peg, with the index of that peg.
fn roles<'a>(call: &Call<'a>) -> Vec<(&'a str, usize)> {
    let parameters = call.function.children().filter(|child| child.is(Kind::Binding));
    let mut roles = Vec::new();
    for (parameter, value) in parameters.zip(call.arguments) {
        let is_peg =
            parameter.written_type().is_some_and(|name| name == "u8" || name.ends_with("Tower"));
        let number = value.text.as_deref().and_then(|text| text.parse::<usize>().ok());
        if let Some(number @ 1..) = number.filter(|_| is_peg) {
            roles.push((value.name.as_str(), number - 1));
        }
    }
    roles
}
