//! A step of a student's run, as a place that the walkthrough can show.

use std::hash::{Hash, Hasher};
use std::iter;

use hanoi_viz::Picture;
use hanoi_viz::app::walk::{Direction, Frame, Place, Question, Scene, SourceLine, Value};

use super::film::{Film, Step, What};
use super::narration::narrate;
use super::recording::shortened;
use super::towers::Towers;
use crate::files::printable;

/// How many of a call's latest results are shown.
const SHOWN_VALUES: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    film: &'a Film<'a>,
    index: usize,
}

impl PartialEq for Moment<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Moment<'_> {}

impl Hash for Moment<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl<'a> Moment<'a> {
    pub fn first(film: &'a Film<'a>) -> Moment<'a> {
        Moment { film, index: 0 }
    }

    fn step(self) -> Step<'a> {
        self.film.steps[self.index]
    }

    /// Returns the nearest step that is wanted, or else the end of the run.
    fn seek(self, direction: Direction, is_wanted: impl Fn(Step<'a>) -> bool) -> Moment<'a> {
        let steps = &self.film.steps;
        let is_wanted = |&index: &usize| is_wanted(steps[index]);
        let index = match direction {
            Direction::Forward => {
                (self.index + 1..steps.len()).find(is_wanted).unwrap_or(steps.len() - 1)
            }
            Direction::Back => (0..self.index).rfind(is_wanted).unwrap_or(0),
        };
        Moment { index, ..self }
    }

    fn frames(self) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut piece = self.step().piece;
        let calls = &self.film.calls;
        for index in iter::successors(Some(self.step().call), |&index| calls[index].parent) {
            let state = if frames.is_empty() { "running" } else { "waits" };
            let call = shortened(&calls[index].to_string(), 120);
            frames.push(Frame { call, line: self.film.line_of(piece), state });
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
        for step in self.film.steps[..=self.index].iter().filter(|step| step.call == call) {
            if let What::Resume(child) = step.what {
                add(format!("line {}", step.piece.line()), self.film.calls[child].result);
            }
        }
        if what == What::Return || what == What::End {
            add("returns".to_string(), self.film.calls[call].result);
        }
        values.split_off(values.len().saturating_sub(SHOWN_VALUES))
    }

    fn pictures(self, towers: &Towers) -> Vec<(&'static str, Picture)> {
        let Step { call, what, moves, .. } = self.step();
        let picture = |moves: usize| towers.picture(moves, &self.film.calls[call]);
        let is_stuck = |moves: usize| towers.illegal().is_some_and(|illegal| moves >= illegal);
        let stuck = "stopped by an illegal move";
        if towers.is_live || what == What::End {
            let moves = if towers.is_live { moves } else { towers.move_count() };
            let moved = Some(moves)
                .filter(|_| what == What::Move)
                .and_then(|number| towers.moved_disk(number));
            return match moved {
                Some(disk) => vec![("", picture(moves).highlight(disk..=disk))],
                None => vec![(if is_stuck(moves) { stuck } else { "" }, picture(moves))],
            };
        }
        match towers.span(call) {
            None => vec![("at the start", picture(0))],
            Some(span) if is_stuck(span.start) => vec![(stuck, picture(span.start))],
            Some(span) => vec![
                ("before this call", picture(span.start)),
                (
                    if is_stuck(span.end) { "at the illegal move" } else { "after this call" },
                    picture(span.end),
                ),
            ],
        }
    }

    fn question(self) -> Option<Question> {
        let step = self.step();
        let call = &self.film.calls[step.call];
        let is_number = |text: &&str| text.parse::<u64>().is_ok();
        match step.what {
            What::Move => Some(Question::about_move(
                self.film.recording.towers.as_ref()?.move_text(step.moves),
            )),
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

impl Place for Moment<'_> {
    fn source(self) -> Vec<SourceLine> {
        self.film.source()
    }

    fn legend(self) -> &'static str {
        match self.film.recording.towers {
            Some(_) => {
                "fr or src is where the disks start, to or dst the goal, h or spr the spare."
            }
            None => "",
        }
    }

    fn scene(self) -> Scene {
        let step = self.step();
        let recording = self.film.recording;
        let progress = match &recording.towers {
            Some(towers) if towers.is_live => {
                format!("move {} of {}", step.moves, towers.move_count())
            }
            _ => format!("step {} of {}", self.index + 1, self.film.steps.len()),
        };
        Scene {
            title: format!(
                "{}  {}  {progress}",
                recording.exercise,
                shortened(&recording.call, 32)
            ),
            pictures: recording.towers.iter().flat_map(|towers| self.pictures(towers)).collect(),
            narration: narrate(self.film, self.index),
            line: self.film.line_of(step.piece),
            frames: self.frames(),
            values: self.values(),
            move_number: self.film.move_at(step).map(|number| number as u64),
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
        self.seek(direction, |step| self.film.move_at(step).is_some())
    }

    fn far_end(self, direction: Direction) -> Self {
        self.seek(direction, |_| false)
    }

    fn move_count(self) -> u64 {
        self.film.recording.towers.as_ref().map_or(0, |towers| towers.move_count() as u64)
    }

    fn go_to_move(self, number: u64) -> Self {
        let first = Moment::first(self.film);
        match number {
            0 => first,
            _ => first
                .seek(Direction::Forward, |step| self.film.move_at(step) == Some(number as usize)),
        }
    }

    fn mistake(self) -> Option<Self> {
        self.film.mistake.map(|index| Moment { index, ..self })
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
