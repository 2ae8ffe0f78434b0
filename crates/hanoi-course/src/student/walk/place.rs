//! A step of a traced run, as a place that the walkthrough can show.

use std::hash::{Hash, Hasher};
use std::iter;

use hanoi_cli::text::{printable, shortened};
use hanoi_trace::Kind;
use hanoi_walk::{Direction, Frame, Place, Run, Scene, TreePlace, Value};

use super::narration::narrate;
use super::steps::{Step, What};
use super::walkthrough::Walkthrough;
use super::{calls, quiz};

/// How many of a call's latest results are shown.
const SHOWN_VALUES: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct TracedPlace<'a> {
    walk: &'a Walkthrough<'a>,
    index: usize,
}

impl PartialEq for TracedPlace<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for TracedPlace<'_> {}

impl Hash for TracedPlace<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl<'a> TracedPlace<'a> {
    pub fn new(walk: &'a Walkthrough<'a>, index: usize) -> TracedPlace<'a> {
        TracedPlace { walk, index }
    }

    fn step(self) -> &'a Step<'a> {
        &self.walk.steps.list[self.index]
    }

    /// Returns the step that is next to the one at `index`, or else the end of the run.
    fn beside(self, index: usize, direction: Direction) -> TracedPlace<'a> {
        let index = match direction {
            Direction::Forward => (index + 1).min(self.walk.steps.list.len() - 1),
            Direction::Back => index.saturating_sub(1),
        };
        TracedPlace { index, ..self }
    }

    /// Returns the nearest step that is wanted, or else the end of the run.
    fn seek(self, direction: Direction, is_wanted: impl Fn(&Step<'a>) -> bool) -> TracedPlace<'a> {
        let mut place = self.step_in(direction);
        while !is_wanted(place.step()) && place != self.far_end(direction) {
            place = place.step_in(direction);
        }
        place
    }

    fn frames(self) -> Vec<Frame> {
        let step = self.step();
        let calls = &self.walk.calls;
        let mut frames = Vec::new();
        let mut piece = step.piece;
        let under_way = iter::successors(Some(step.call), |&index| calls[index].parent);
        for (index, variables) in under_way.zip(step.stack.calls()) {
            let state = match step.what {
                _ if !frames.is_empty() => "waits",
                What::End if self.has_returned() => "has ended",
                _ => "running",
            };
            let line = self.walk.line_of(piece);
            frames.push(Frame { line, state, ..calls::as_it_is(&calls[index], &variables) });
            piece = calls[index].site.unwrap_or(piece);
        }
        frames.reverse();
        frames
    }

    /// Returns what the running call's own calls have given it, and at last its own result.
    fn values(self) -> Vec<Value> {
        let Walkthrough { calls, steps, .. } = self.walk;
        let call = &calls[self.step().call];
        let back = call.children.partition_point(|&child| steps.spans[child].1 < self.index);
        let mut values = Vec::new();
        let mut add = |name: String, result: Option<&str>| {
            if let Some(result) = calls::worth_showing(result) {
                values.push(Value { name, lines: lines(result, self.walk.towers.is_some()) });
            }
        };
        for &child in &call.children[back.saturating_sub(SHOWN_VALUES)..back] {
            add(format!("{} gave", calls::text(calls, child, 29)), calls[child].result);
        }
        if self.has_returned() {
            add("returns".to_string(), call.result);
        }
        values.split_off(values.len().saturating_sub(SHOWN_VALUES))
    }

    fn has_returned(self) -> bool {
        let step = self.step();
        self.walk.calls[step.call].returned && self.index >= self.walk.steps.spans[step.call].1
    }
}

impl Place for TracedPlace<'_> {
    fn run(self) -> Run {
        let walk = self.walk;
        let pegs = "fr or src is where the disks start, to or dst the goal, h or spr the spare.";
        Run {
            name: printable(&format!("{}: {}", walk.run.name, shortened(&walk.run.call, 60))),
            source: walk.listing(),
            legend: if walk.towers.is_some() { pegs } else { "" },
            prints: walk.steps.prints.clone(),
            calls: calls::tree(&walk.calls),
        }
    }

    fn scene(self) -> Scene {
        let step = self.step();
        let walk = self.walk;
        let progress = match &walk.run.moves {
            Some(played) if played.is_live => {
                format!("move {} of {}", step.moves, played.moves.len())
            }
            _ => format!("step {} of {}", self.index + 1, walk.steps.list.len()),
        };
        let pictures =
            walk.towers.as_ref().map(|towers| towers.pictures(step, &walk.calls[step.call]));
        Scene {
            title: format!(
                "{}  {}  {progress}",
                shortened(&walk.run.name, 24),
                shortened(&walk.run.call, 35)
            ),
            pictures: pictures.unwrap_or_default(),
            narration: narrate(walk, self.index),
            line: walk.line_of(step.piece),
            frames: self.frames(),
            values: self.values(),
            printed: step.printed,
            in_tree: Some(TreePlace {
                running: step.call,
                made: step.started,
                has_returned: self.has_returned(),
            }),
            move_number: walk.move_at(step).map(|number| number as u64),
            question: quiz::question(&walk.calls, step),
        }
    }

    fn step_in(self, direction: Direction) -> Self {
        self.beside(self.index, direction)
    }

    fn step_over(self, direction: Direction) -> Self {
        // A closure that a library calls on this line, as `map` does, is passed over as well.
        let is_inside = |place: Self| {
            let step = place.step();
            let closure =
                step.piece.around(Kind::Closure).filter(|_| step.call == self.step().call);
            closure.is_some_and(|closure| !closure.contains(self.step().piece))
        };
        let mut place = self;
        loop {
            place = place.step_in(direction);
            if place.step().depth > self.step().depth {
                place = place.step_out(direction);
            }
            if !is_inside(place) || place == self.far_end(direction) {
                return place;
            }
        }
    }

    fn step_out(self, direction: Direction) -> Self {
        let (first, last) = self.walk.steps.spans[self.step().call];
        self.beside(if direction == Direction::Forward { last } else { first }, direction)
    }

    fn next_move(self, direction: Direction) -> Self {
        self.seek(direction, |step| self.walk.move_at(step).is_some())
    }

    fn far_end(self, direction: Direction) -> Self {
        self.beside(
            if direction == Direction::Forward { self.walk.steps.list.len() } else { 0 },
            direction,
        )
    }

    fn move_count(self) -> u64 {
        self.walk.run.moves.as_ref().map_or(0, |played| played.moves.len() as u64)
    }

    fn go_to_move(self, number: u64) -> Self {
        let first = TracedPlace { index: 0, ..self };
        match number {
            0 => first,
            _ => first
                .seek(Direction::Forward, |step| self.walk.move_at(step) == Some(number as usize)),
        }
    }

    fn mistake(self) -> Option<Self> {
        self.walk.mistake.map(|index| TracedPlace { index, ..self })
    }
}

/// Shows a text as its lines, and a list of moves with one move on each.
fn lines(result: &str, has_moves: bool) -> Vec<String> {
    let text =
        result.strip_prefix('"').filter(|_| result.contains(r"\n") && !result.contains(r"\\"));
    match (text, result.strip_prefix("[(").filter(|_| has_moves)) {
        (Some(text), _) => {
            text.trim_end_matches('"').split_terminator(r"\n").map(printable).collect()
        }
        (_, Some(_)) => result
            .trim_matches(['[', ']'])
            .split_inclusive("), ")
            .map(|step| printable(step.trim_end_matches([',', ' '])))
            .collect(),
        _ => vec![printable(result)],
    }
}
