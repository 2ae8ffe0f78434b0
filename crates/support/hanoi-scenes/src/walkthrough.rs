//! All that is worked out once for a traced run.

use std::collections::HashMap;

use hanoi_cli::text::printable;
use hanoi_trace::{Call, Piece};
use hanoi_walk::{Scene, SourceLine, TreeCall};

use crate::calls::Names;
use crate::data::Indexes;
use crate::run::{Bug, RecordedRun};
use crate::steps::{ReadMove, Step, Steps, What};

/// A run, cut into steps.
pub struct Walkthrough<'a> {
    pub(crate) run: &'a RecordedRun,
    /// Its calls, in the order in which they start.
    pub calls: Vec<Call<'a>>,
    /// `None` unless the run is about moves, which whoever has made it has to draw.
    pub moves: Option<Moves<'a>>,
    pub(crate) steps: Steps<'a>,
    pub(crate) names: Names<'a>,
    /// The calls, as the drawn tree has them.
    pub tree: Vec<TreeCall>,
    pub(crate) indexes: Indexes<'a>,
    /// The index of the step at which the run goes wrong, if the report points at a line.
    blamed: Option<usize>,
    /// The files that have steps. A file is headed by its name, unless the code has no other.
    pub(crate) listing: Vec<SourceLine>,
    /// For the name of each of those files, the index of its first line in the listing.
    first_lines: HashMap<&'a str, usize>,
}

/// Adds what there is to show of the moves to the scene of a step, whose running call is given too.
type ShowMoves<'a> = Box<dyn Fn(&Step<'a>, &Call<'a>, &mut Scene) + 'a>;

/// The moves of a run.
pub struct Moves<'a> {
    /// How many there are.
    pub count: usize,
    /// Whether they are made as the code runs. Otherwise it returns them.
    pub are_live: bool,
    /// For each step, the number of the move that it makes or returns.
    pub numbers: Vec<Option<usize>>,
    /// The index of the first step that breaks a rule.
    pub illegal: Option<usize>,
    /// A sentence on the names in the code.
    pub legend: &'static str,
    /// Draws them. Their picture takes the place of the data.
    pub show: ShowMoves<'a>,
}

impl<'a> Walkthrough<'a> {
    /// Each note that `read_move` takes for a move gets a step of its own.
    pub fn new(run: &'a RecordedRun, read_move: Option<ReadMove>) -> Walkthrough<'a> {
        let calls = Call::all(&run.trace, &run.source);
        let steps = Steps::new(&run.trace, &run.source, &calls, read_move);
        let names = Names::new(run, &calls, &steps);
        let indexes = Indexes::new(&run.source);
        let mut walk = Walkthrough {
            run,
            tree: names.tree(&calls),
            calls,
            moves: None,
            steps,
            names,
            indexes,
            blamed: None,
            listing: Vec::new(),
            first_lines: HashMap::new(),
        };
        walk.list_files();
        walk.blamed = run.bug.as_ref().and_then(|bug| walk.find_blamed(bug));
        walk
    }

    /// Returns the steps. There are at least two.
    pub fn steps(&self) -> &[Step<'a>] {
        &self.steps.list
    }

    /// Returns the index of the step at which the run goes wrong.
    pub(crate) fn mistake(&self) -> Option<usize> {
        let bug = self.run.bug.as_ref()?;
        let illegal =
            self.moves.as_ref().and_then(|moves| moves.illegal).filter(|_| bug.piece.is_none());
        self.blamed.or(illegal).or(Some(self.steps.list.len() - 1))
    }

    fn list_files(&mut self) {
        for file in self.calls.iter().map(|call| call.function.file()) {
            if self.first_lines.contains_key(file.name.as_str()) {
                continue;
            }
            if self.run.source.files().len() > 1 {
                self.listing
                    .push(SourceLine { number: 0, code: printable(&format!("// {}", file.name)) });
            }
            self.first_lines.insert(&file.name, self.listing.len());
            let line = |(code, number): (&str, usize)| SourceLine { number, code: printable(code) };
            self.listing.extend(file.text.lines().zip(1..).map(line));
        }
    }

    /// Returns the index of a piece's line in the listing, if its file has steps.
    pub(crate) fn line_of(&self, piece: Piece<'_>) -> Option<usize> {
        Some(self.first_lines.get(piece.file().name.as_str())? + piece.line() - 1)
    }

    /// Returns the number of the move at the step with this index.
    pub(crate) fn move_at(&self, index: usize) -> Option<usize> {
        self.moves.as_ref()?.numbers[index]
    }

    /// Finds the line that the report points at, in the smallest call that goes wrong.
    fn find_blamed(&self, bug: &Bug) -> Option<usize> {
        let blamed = self.run.source.piece(bug.piece?);
        let is_there = |step: &Step<'_>| {
            matches!(step.what, What::Line | What::Resume(_))
                && self.line_of(step.piece) == self.line_of(blamed)
        };
        let rank = |&(_, step): &(usize, &Step<'_>)| {
            let is_back_from_it =
                matches!(step.what, What::Resume(_)) && blamed.contains(step.piece);
            let smallness =
                if bug.is_this_call { step.depth } else { self.calls[step.call].events.end };
            (smallness, !is_back_from_it)
        };
        let steps = self.steps.list.iter().enumerate();
        steps.filter(|(_, step)| is_there(step)).min_by_key(rank).map(|(index, _)| index)
    }
}
