//! A run that has been traced, and how an exercise's test is asked for one.

use std::io;
use std::path::{Path, PathBuf};

use hanoi_check::tutor::exchange::{Fault, PlayedMoves, Recording, Reply, Request};
use hanoi_cli::text::refusal;
use hanoi_scenes::{Bug, RecordedRun, Walkthrough};
use hanoi_trace::Source;

use super::towers;
use crate::course::Exercise;
use crate::trial::tester::{Asked, Tester};

/// What is walked through.
pub(super) struct Walked {
    pub run: RecordedRun,
    /// Only a test knows of moves.
    pub moves: Option<PlayedMoves>,
    /// Where the user keeps each of the run's files.
    pub paths: Vec<PathBuf>,
}

impl Walked {
    pub fn walkthrough(&self) -> Walkthrough<'_> {
        match &self.moves {
            Some(played) => towers::walkthrough(&self.run, played),
            None => Walkthrough::new(&self.run, None),
        }
    }

    pub fn of_test(
        exercise: &Exercise,
        folder: &Path,
        mut tester: Tester,
        size: Option<u32>,
    ) -> io::Result<Walked> {
        let name = exercise.name.clone();
        // Once the code has run, a link to any other file could lie in its place.
        let source = Source::read(&folder.join("src"));
        let reason = match tester.ask(folder, Request::Recording(size), &mut || Ok(()))? {
            Asked::Ran { reply: Some(Reply::Recorded(recording)), .. } => {
                let source = source?;
                let paths = paths_of(&source, &folder.join("src"));
                let Recording { call, trace, ending, moves, fault, .. } = *recording;
                let run = RecordedRun { name, call, source, trace, ending, bug: fault.map(bug) };
                return Ok(Walked { run, moves, paths });
            }
            Asked::Ran { reply: Some(Reply::Trouble(reason)), .. } => reason,
            Asked::Ran { .. } => "its test ended without a result".to_string(),
            Asked::NotBuilt(outcome) => {
                let problem = format!("{name} does not compile:\n{}", outcome.report.trim_end());
                return Err(refusal(problem, "fix that, and try again"));
            }
        };
        let tip = "try another --disks, or read the report of `cargo test`";
        Err(refusal(format!("can't walk through {name}: {reason}"), tip))
    }
}

/// Returns where the files of `source` are, if their names start from `folder`.
pub(super) fn paths_of(source: &Source, folder: &Path) -> Vec<PathBuf> {
    source.files().iter().map(|file| folder.join(&file.name)).collect()
}

fn bug(fault: Fault) -> Bug {
    let Fault { is_this_call, mistake, headline, question, piece } = fault;
    Bug { is_this_call, name: mistake.name().to_string(), headline, question, piece }
}
