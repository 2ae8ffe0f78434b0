//! All that is worked out once for a traced run.

use hanoi_check::tutor::exchange::Fault;
use hanoi_cli::text::printable;
use hanoi_trace::{Call, Piece};
use hanoi_walk::SourceLine;

use super::recording::TracedRun;
use super::steps::{Step, Steps, What};
use super::towers::Towers;

pub(super) struct Walkthrough<'a> {
    pub run: &'a TracedRun,
    pub calls: Vec<Call<'a>>,
    pub steps: Steps<'a>,
    /// `None` unless the run is about the puzzle.
    pub towers: Option<Towers<'a>>,
    /// The index of the step at which the run goes wrong.
    pub mistake: Option<usize>,
    /// For each file, the index of its first line in the listing.
    first_lines: Vec<usize>,
}

impl<'a> Walkthrough<'a> {
    pub fn new(run: &'a TracedRun) -> Walkthrough<'a> {
        let calls = run.trace.calls(&run.source);
        let steps = Steps::new(&run.trace, &run.source, &calls);
        let towers = run.moves.as_ref().map(|played| Towers::new(played, &run.trace));
        let mut first_lines = vec![0];
        for (index, file) in run.source.files().iter().enumerate() {
            first_lines.push(first_lines[index] + file.text.lines().count() + 1);
        }
        let mut walk = Walkthrough { run, calls, steps, towers, mistake: None, first_lines };
        walk.mistake = run.fault.as_ref().map(|fault| walk.find_mistake(fault));
        walk
    }

    /// Returns all files as one listing. Each but the first is headed by its name.
    pub fn listing(&self) -> Vec<SourceLine> {
        let mut lines = Vec::new();
        for (index, file) in self.run.source.files().iter().enumerate() {
            if index > 0 {
                lines.push(SourceLine { number: 0, code: format!("// {}", file.name) });
            }
            let line = |(code, number): (&str, usize)| SourceLine { number, code: printable(code) };
            lines.extend(file.text.lines().zip(1..).map(line));
        }
        lines
    }

    /// Returns the index of a piece's line in [`Walkthrough::listing`].
    pub fn line_of(&self, piece: Piece<'_>) -> usize {
        let earlier =
            self.run.source.files().iter().take_while(|file| file.name != piece.file().name);
        self.first_lines[earlier.count()] + piece.line() - 1
    }

    /// Returns the number of the move that the code makes at this step, or that it returns there
    /// without having got it from another call.
    pub fn move_at(&self, step: &Step<'_>) -> Option<usize> {
        let played = self.run.moves.as_ref()?;
        let children = &self.calls[step.call].children;
        let is_passed_on = |index: &usize| {
            children
                .iter()
                .filter_map(|&child| played.spans[child].clone())
                .any(|span| span.contains(index))
        };
        match step.what {
            What::Move(..) => Some(step.moves),
            What::Return => played.spans[step.call]
                .clone()?
                .find(|index| !is_passed_on(index))
                .map(|index| index + 1),
            _ => None,
        }
    }

    /// Prefers the line that the report points at, in the smallest call that goes wrong.
    fn find_mistake(&self, fault: &Fault) -> usize {
        let blamed = fault.piece.map(|id| self.run.source.piece(id));
        let is_there = |step: &Step<'_>| match blamed {
            Some(piece) => {
                matches!(step.what, What::Line | What::Resume(_))
                    && self.line_of(step.piece) == self.line_of(piece)
            }
            None => self.towers.as_ref().is_some_and(|towers| towers.is_illegal(step)),
        };
        let rank = |&(_, step): &(usize, &Step<'_>)| {
            let is_back_from_it = matches!(step.what, What::Resume(_))
                && blamed.is_some_and(|piece| piece.contains(step.piece));
            let smallness =
                if fault.is_this_call { step.depth } else { self.calls[step.call].events.end };
            (smallness, !is_back_from_it)
        };
        let list = &self.steps.list;
        let found = list.iter().enumerate().filter(|(_, step)| is_there(step)).min_by_key(rank);
        found.map_or(list.len() - 1, |(index, _)| index)
    }
}
