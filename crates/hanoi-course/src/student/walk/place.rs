//! A step of a student's run, as a place that the walkthrough can show.

use std::hash::{Hash, Hasher};
use std::iter;

use hanoi_cli::text::{printable, shortened};
use hanoi_viz::app::move_question;
use hanoi_walk::{Direction, Frame, Place, Question, Scene, SourceLine, Value};

use super::narration::narrate;
use super::steps::{Step, Steps, What};
use super::towers;

/// How many of a call's latest results are shown.
const SHOWN_VALUES: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct TracedPlace<'a> {
    steps: &'a Steps<'a>,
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
    pub fn new(steps: &'a Steps<'a>, index: usize) -> TracedPlace<'a> {
        TracedPlace { steps, index }
    }

    fn step(self) -> Step<'a> {
        self.steps.list[self.index]
    }

    /// Returns the nearest step that is wanted, or else the end of the run.
    fn seek(self, direction: Direction, is_wanted: impl Fn(Step<'a>) -> bool) -> TracedPlace<'a> {
        let steps = &self.steps.list;
        let is_wanted = |&index: &usize| is_wanted(steps[index]);
        let index = match direction {
            Direction::Forward => {
                (self.index + 1..steps.len()).find(is_wanted).unwrap_or(steps.len() - 1)
            }
            Direction::Back => (0..self.index).rfind(is_wanted).unwrap_or(0),
        };
        TracedPlace { index, ..self }
    }

    fn frames(self) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut piece = self.step().piece;
        let calls = &self.steps.calls;
        for index in iter::successors(Some(self.step().call), |&index| calls[index].parent) {
            let state = if frames.is_empty() { "running" } else { "waits" };
            let call = shortened(&calls[index].to_string(), 120);
            frames.push(Frame { call, line: self.steps.line_of(piece), state });
            piece = calls[index].site.unwrap_or(piece);
        }
        frames.reverse();
        frames
    }

    /// Returns what the running call's own calls have given it, and at last its own result.
    fn values(self) -> Vec<Value> {
        let Step { call, what, .. } = self.step();
        let mut values = Vec::new();
        let mut add = |name: String, result: Option<&str>| {
            if let Some(result) = result.filter(|result| !["()", "Ok(())"].contains(result)) {
                values.push(Value { name, lines: lines(result) });
            }
        };
        for step in self.steps.list[..=self.index].iter().filter(|step| step.call == call) {
            if let What::Resume(child) = step.what {
                add(format!("line {}", step.piece.line()), self.steps.calls[child].result);
            }
        }
        if what == What::Return || what == What::End {
            add("returns".to_string(), self.steps.calls[call].result);
        }
        values.split_off(values.len().saturating_sub(SHOWN_VALUES))
    }

    fn question(self) -> Option<Question> {
        let step = self.step();
        let call = &self.steps.calls[step.call];
        let is_number = |text: &&str| text.parse::<u64>().is_ok();
        match step.what {
            What::Move => Some(move_question(step.note)),
            What::Return => {
                let result = call.result.filter(is_number)?;
                Some(Question::new("What does this call return?", result.to_string(), result))
            }
            What::Enter => {
                let numbers = call.arguments.iter().filter_map(|value| {
                    Some((value.name.as_str(), value.text.as_deref().filter(is_number)?))
                });
                let (names, numbers): (Vec<&str>, String) = numbers.unzip();
                let text = format!("What is the next call? Type {}:", names.join(", "));
                (!names.is_empty())
                    .then(|| Question::new(text, shortened(&call.to_string(), 60), &numbers))
            }
            _ => None,
        }
    }
}

impl Place for TracedPlace<'_> {
    fn source(self) -> Vec<SourceLine> {
        self.steps.listing()
    }

    fn legend(self) -> &'static str {
        match self.steps.recording.moves {
            Some(_) => {
                "fr or src is where the disks start, to or dst the goal, h or spr the spare."
            }
            None => "",
        }
    }

    fn scene(self) -> Scene {
        let step = self.step();
        let recording = self.steps.recording;
        let call = &self.steps.calls[step.call];
        let progress = match &recording.moves {
            Some(played) if played.is_live => {
                format!("move {} of {}", step.moves, played.moves.len())
            }
            _ => format!("step {} of {}", self.index + 1, self.steps.list.len()),
        };
        let shown = shortened(&recording.call, 35);
        let pictures = recording.moves.as_ref().map(|played| towers::pictures(played, step, call));
        Scene {
            title: format!("{}  {shown}  {progress}", self.steps.exercise),
            pictures: pictures.unwrap_or_default(),
            narration: narrate(self.steps, self.index),
            line: self.steps.line_of(step.piece),
            frames: self.frames(),
            values: self.values(),
            move_number: self.steps.move_at(step).map(|number| number as u64),
            question: self.question(),
        }
    }

    fn step_in(self, direction: Direction) -> Self {
        self.seek(direction, |_| true)
    }

    fn step_over(self, direction: Direction) -> Self {
        self.seek(direction, |step| step.depth <= self.step().depth)
    }

    fn step_out(self, direction: Direction) -> Self {
        self.seek(direction, |step| step.depth < self.step().depth)
    }

    fn next_move(self, direction: Direction) -> Self {
        self.seek(direction, |step| self.steps.move_at(step).is_some())
    }

    fn far_end(self, direction: Direction) -> Self {
        self.seek(direction, |_| false)
    }

    fn move_count(self) -> u64 {
        self.steps.recording.moves.as_ref().map_or(0, |played| played.moves.len() as u64)
    }

    fn go_to_move(self, number: u64) -> Self {
        let first = TracedPlace { index: 0, ..self };
        match number {
            0 => first,
            _ => first
                .seek(Direction::Forward, |step| self.steps.move_at(step) == Some(number as usize)),
        }
    }

    fn mistake(self) -> Option<Self> {
        self.steps.mistake.map(|index| TracedPlace { index, ..self })
    }
}

/// Shows a text as its lines, and a list of moves with one move on each.
fn lines(result: &str) -> Vec<String> {
    let text = result.strip_prefix('"').filter(|_| result.contains(r"\n"));
    match (text, result.strip_prefix("[(")) {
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
