//! A step of a traced run, as a place that the walkthrough can show.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::iter;

use hanoi_cli::text::{printable, shortened};
use hanoi_trace::probe::MAX_VALUE;
use hanoi_trace::{Kind, Shape, Style, Value, Variable, written};
use hanoi_walk::{Direction, Figure, Frame, Place, Run, Scene, TreePlace};

use crate::calls::worth_showing;
use crate::data::{self, Structures};
use crate::narration::narrate;
use crate::steps::{Step, What};
use crate::walkthrough::Walkthrough;
use crate::{frames, quiz, substitution};

/// How many of a call's latest results are shown.
const SHOWN_VALUES: usize = 3;

/// The columns for the name, the call and the step's number. With their gaps, they fit into 80.
const TITLE: usize = 75;

/// A step of a [`Walkthrough`].
#[derive(Clone, Copy)]
pub struct TracedPlace<'a, 'w> {
    walk: &'w Walkthrough<'a>,
    index: usize,
}

impl PartialEq for TracedPlace<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for TracedPlace<'_, '_> {}

impl Hash for TracedPlace<'_, '_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl<'a, 'w> TracedPlace<'a, 'w> {
    /// Returns the step that has this index.
    pub fn new(walk: &'w Walkthrough<'a>, index: usize) -> Self {
        TracedPlace { walk, index }
    }

    fn step(self) -> &'w Step<'a> {
        &self.walk.steps.list[self.index]
    }

    /// Returns the step that is next to the one at `index`, or else the end of the run.
    fn beside(self, index: usize, direction: Direction) -> Self {
        let index = match direction {
            Direction::Forward => (index + 1).min(self.walk.steps.list.len() - 1),
            Direction::Back => index.saturating_sub(1),
        };
        TracedPlace { index, ..self }
    }

    /// Returns the nearest step whose move is wanted, or else the end of the run.
    fn seek(self, direction: Direction, is_wanted: impl Fn(Option<usize>) -> bool) -> Self {
        let mut place = self.step_in(direction);
        while !is_wanted(self.walk.move_at(place.index)) && place != self.far_end(direction) {
            place = place.step_in(direction);
        }
        place
    }

    /// `variables` has those of each call, the outermost first.
    fn frames(self, variables: &[Vec<Variable<'a>>], structures: &Structures<'a>) -> Vec<Frame> {
        let mut current = HashSet::new();
        let step = self.step();
        let calls = &self.walk.calls;
        let mut frames = Vec::new();
        let mut piece = step.piece;
        let under_way = iter::successors(Some(step.call), |&index| calls[index].parent);
        for (index, variables) in under_way.zip(variables.iter().rev()) {
            let state = match step.what {
                _ if !frames.is_empty() => "waits",
                What::End if self.has_returned() => "has ended",
                _ => "running",
            };
            let line = self.walk.line_of(piece).unwrap_or(0);
            let expression =
                substitution::expression(self.walk, &calls[index], variables, self.index);
            frames.push(Frame {
                line,
                state,
                expression: expression.filter(|_| state != "has ended").unwrap_or_default(),
                ..frames::as_it_is(&calls[index], variables, structures, &mut current)
            });
            piece = calls[index].site.unwrap_or(piece);
        }
        frames.reverse();
        frames
    }

    /// Returns what the running call's own calls have given it, and at last its own result.
    fn values(self) -> Vec<hanoi_walk::Value> {
        let Walkthrough { calls, steps, names, moves, .. } = self.walk;
        let call = &calls[self.step().call];
        let back = call.children.partition_point(|&child| steps.spans[child].1 < self.index);
        let mut values = Vec::new();
        let mut add = |name: String, result: Option<Value<'_>>| {
            if let Some(result) = result {
                values.push(hanoi_walk::Value { name, lines: lines(result, moves.is_some()) });
            }
        };
        for &child in &call.children[back.saturating_sub(SHOWN_VALUES)..back] {
            add(format!("{} gave", names.text(child, 29)), worth_showing(&calls[child]));
        }
        if self.has_returned() {
            add("returns".to_string(), worth_showing(call));
        }
        values.split_off(values.len().saturating_sub(SHOWN_VALUES))
    }

    /// Returns the result that is on its way from a call to its caller.
    fn result(self) -> Option<Value<'a>> {
        match self.step().what {
            What::Resume(call) => self.walk.calls[call].result,
            _ => self.walk.calls[self.step().call].result.filter(|_| self.has_returned()),
        }
    }

    fn figures(self, variables: &[Vec<Variable<'a>>], structures: &Structures<'a>) -> Vec<Figure> {
        let earlier = self.beside(self.index, Direction::Back);
        let stack = &earlier.step().stack;
        let before = Structures::new(&stack.calls(), earlier.result());
        data::figures(
            variables,
            self.result(),
            &self.walk.indexes,
            structures,
            (&before, stack.time),
        )
    }

    fn has_returned(self) -> bool {
        let step = self.step();
        self.walk.calls[step.call].returned && self.index >= self.walk.steps.spans[step.call].1
    }
}

impl Place for TracedPlace<'_, '_> {
    fn run(self) -> Run {
        let walk = self.walk;
        Run {
            name: printable(&format!("{}: {}", walk.run.name, shortened(&walk.run.call, 60))),
            source: walk.listing.clone(),
            legend: walk.moves.as_ref().map_or("", |moves| moves.legend),
            prints: walk.steps.prints.clone(),
            calls: walk.tree.clone(),
        }
    }

    fn scene(self) -> Scene {
        let step = self.step();
        let walk = self.walk;
        let mut progress = format!("step {} of {}", self.index + 1, walk.steps.list.len());
        if let Some(moves) = walk.moves.as_ref().filter(|moves| moves.are_live) {
            progress += &format!(", move {} of {}", step.moves, moves.count);
        }
        let name = shortened(&walk.run.name, 24);
        let room = TITLE.saturating_sub(name.len() + progress.len()).max(12);
        let variables = step.stack.calls();
        let structures = Structures::new(&variables, self.result());
        let mut scene = Scene {
            title: format!("{name}  {}  {progress}", shortened(&walk.run.call, room)),
            narration: narrate(walk, self.index),
            line: walk.line_of(step.piece).unwrap_or(0),
            starts_line: matches!(step.what, What::Enter | What::Line),
            frames: self.frames(&variables, &structures),
            values: self.values(),
            printed: step.printed,
            in_tree: Some(TreePlace {
                running: step.call,
                made: step.started,
                has_returned: self.has_returned(),
            }),
            move_number: walk.move_at(self.index).map(|number| number as u64),
            question: quiz::question(walk, self.index),
            ..Scene::default()
        };
        match &walk.moves {
            Some(moves) => (moves.show)(step, &walk.calls[step.call], &mut scene),
            None => scene.figures = self.figures(&variables, &structures),
        }
        scene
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
        self.seek(direction, |number| number.is_some())
    }

    fn far_end(self, direction: Direction) -> Self {
        self.beside(
            if direction == Direction::Forward { self.walk.steps.list.len() } else { 0 },
            direction,
        )
    }

    fn move_count(self) -> u64 {
        self.walk.moves.as_ref().map_or(0, |moves| moves.count as u64)
    }

    fn go_to_move(self, number: u64) -> Self {
        let first = TracedPlace { index: 0, ..self };
        match number {
            0 => first,
            _ => first.seek(Direction::Forward, |found| found == Some(number as usize)),
        }
    }

    fn number(self) -> Option<usize> {
        Some(self.index + 1)
    }

    fn go_to_step(self, number: usize) -> Option<Self> {
        let index = number.checked_sub(1).filter(|&index| index < self.walk.steps.list.len())?;
        Some(TracedPlace { index, ..self })
    }

    fn mistake(self) -> Option<Self> {
        self.walk.mistake().map(|index| TracedPlace { index, ..self })
    }
}

/// Shows a text as its lines, and a list of moves with one move on each.
fn lines(result: Value<'_>, has_moves: bool) -> Vec<String> {
    let value = result.target();
    let is_move = |item: Value<'_>| has_moves && item.shape() == Shape::Tuple;
    let mut lines: Vec<String> = match value.shape() {
        Shape::Text if value.text().contains('\n') => value.text().lines().map(printable).collect(),
        Shape::List if value.children().next().is_some_and(is_move) => {
            value.children().map(|item| item.to_string()).collect()
        }
        _ => return vec![printable(&written(result, Style::Outline, MAX_VALUE))],
    };
    if value.left_out() > 0 {
        lines.push("...".to_string());
    }
    lines
}
