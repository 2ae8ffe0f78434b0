//! The towers at a step of a student's run.

use hanoi_check::tutor::exchange::{Note, PlayedMoves};
use hanoi_scenes::{Moves, RecordedRun, Step, Walkthrough, What};
use hanoi_trace::{Call, Style, Trace};
use hanoi_viz::Picture;
use hanoi_viz::app::move_question;
use hanoi_walk::{Drawing, Scene};

use super::position::{Position, positions};

const LEGEND: &str = "fr or src is where the disks start, to or dst the goal, h or spr the spare.";

/// Each picture has a caption, which may be empty.
type Pictures = Vec<(String, Box<dyn Drawing>)>;

/// Returns the walkthrough of a run that has `played` these moves.
pub(super) fn walkthrough<'a>(run: &'a RecordedRun, played: &'a PlayedMoves) -> Walkthrough<'a> {
    let mut walk = Walkthrough::new(run, Some(|note| Note::read(note)?.pegs()));
    let towers = Towers::new(played, &run.trace);
    walk.moves = Some(Moves {
        count: played.moves.len(),
        are_live: played.is_live,
        numbers: walk
            .steps()
            .iter()
            .map(|step| move_at(played, step, &walk.calls[step.call]))
            .collect(),
        illegal: walk.steps().iter().position(|step| towers.is_illegal(step)),
        legend: LEGEND,
        show: Box::new(move |step, call, scene| towers.show(step, call, scene)),
    });
    walk
}

/// Returns the number of the move that `call` makes at this step, or that it returns there without
/// having got it from another call.
fn move_at(played: &PlayedMoves, step: &Step<'_>, call: &Call<'_>) -> Option<usize> {
    let is_passed_on = |index: &usize| {
        let mut spans = call.children.iter().filter_map(|&child| played.spans[child].clone());
        spans.any(|span| span.contains(index))
    };
    match step.what {
        What::Move(..) => Some(step.moves),
        What::Return => {
            Some(played.spans[step.call].clone()?.find(|index| !is_passed_on(index))? + 1)
        }
        _ => None,
    }
}

struct Towers<'a> {
    played: &'a PlayedMoves,
    /// Empty unless the code was lent real towers.
    positions: Vec<Position>,
}

impl<'a> Towers<'a> {
    fn new(played: &'a PlayedMoves, trace: &Trace) -> Towers<'a> {
        let (start, _) = played.towers_after(0);
        let positions = if played.has_towers { positions(&start, trace) } else { Vec::new() };
        Towers { played, positions }
    }

    fn show(&self, step: &Step<'_>, call: &Call<'_>, scene: &mut Scene) {
        scene.pictures = self.pictures(step, call);
        if let What::Move(from, to) = step.what {
            let space = if scene.narration.starts_with(char::is_alphabetic) { " " } else { "" };
            scene.narration.insert_str(0, &(self.describe(step) + space));
            scene.question = Some(move_question(from, to));
        }
    }

    fn position(&self, step: &Step<'_>) -> Option<&Position> {
        self.positions[..self.positions.partition_point(|position| position.event <= step.event)]
            .last()
    }

    /// Returns whether this step makes a move that breaks a rule.
    fn is_illegal(&self, step: &Step<'_>) -> bool {
        let is_refused = self.position(step).is_some_and(|position| position.refusal.is_some());
        matches!(step.what, What::Move(..))
            && (is_refused || self.played.illegal() == Some(step.moves))
    }

    /// Says which move this step makes, and which rule that breaks.
    fn describe(&self, step: &Step<'_>) -> String {
        let (from, to) = self.played.moves[step.moves - 1];
        match self.position(step).and_then(|position| position.refusal.as_ref()) {
            Some(rule) => format!("Move {}, {from} --> {to}, breaks a rule: {rule}.", step.moves),
            None => self.played.describe(step.moves),
        }
    }

    /// Returns one picture or two. The pegs have the names that `call` has for them.
    fn pictures(&self, step: &Step<'_>, call: &Call<'_>) -> Pictures {
        let Some(position) = self.position(step) else { return self.of_moves(step, call) };
        let mut loose = self.positions[0].rings();
        loose.retain(|ring| !position.rings().contains(ring));
        loose.sort();
        let caption = match &loose[..] {
            [] => String::new(),
            [ring] => format!("ring {ring} is on no peg"),
            rings => format!(
                "rings {} are on no peg",
                Vec::from_iter(rings.iter().map(u32::to_string)).join(", ")
            ),
        };
        let moved = position.offered.filter(|_| position.event == step.event);
        vec![(
            caption,
            Box::new(Picture::new(&position.towers()).roles(&roles(call)).with_moved(moved)),
        )]
    }

    /// Draws what the moves that the code has named would do.
    fn of_moves(&self, step: &Step<'_>, call: &Call<'_>) -> Pictures {
        let played = self.played;
        let is_stuck = |count: usize| played.illegal().is_some_and(|illegal| count >= illegal);
        let after = |caption: &str, count: usize| -> (String, Box<dyn Drawing>) {
            let (towers, mut disk) = played.towers_after(count);
            if let (What::Move(_, to), false) = (step.what, is_stuck(count)) {
                disk = towers[usize::from(to) - 1].top();
            }
            (
                caption.to_string(),
                Box::new(Picture::new(&towers).roles(&roles(call)).with_moved(disk)),
            )
        };
        let stuck = "stopped by an illegal move";
        if played.is_live || step.what == What::End {
            let count = if played.is_live { step.moves } else { played.moves.len() };
            return vec![after(if is_stuck(count) { stuck } else { "" }, count)];
        }
        match played.spans[step.call].clone() {
            None => vec![after("at the start", 0)],
            Some(span) if is_stuck(span.start) => vec![after(stuck, span.start)],
            Some(span) => {
                let end =
                    if is_stuck(span.end) { "at the illegal move" } else { "after this call" };
                vec![after("before this call", span.start), after(end, span.end)]
            }
        }
    }
}

/// Returns each parameter that holds a peg, with the index of that peg.
fn roles<'a>(call: &'a Call<'_>) -> Vec<(&'a str, usize)> {
    let mut roles = Vec::new();
    for argument in &call.arguments {
        let parameter = argument.parameter;
        let is_peg =
            parameter.written_type().is_some_and(|name| name == "u8" || name.ends_with("Tower"));
        let number = argument.text(Style::Debug).and_then(|text| text.parse::<usize>().ok());
        if let Some(number @ 1..) = number.filter(|_| is_peg) {
            roles.push((argument.name(), number - 1));
        }
    }
    roles
}
