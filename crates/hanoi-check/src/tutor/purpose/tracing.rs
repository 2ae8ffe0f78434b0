//! A run that traces one case for a walkthrough. The log goes out among the prints.

use std::path::Path;

use hanoi_trace::probe::{self, Host};
use hanoi_trace::{Source, Trace};

use crate::diagnosis::report::Panic;
use crate::tutor::panic;
use crate::tutor::puzzle::played::PlayedMoves;
use crate::tutor::puzzle::rules::Rules;

#[derive(Debug)]
pub(crate) struct Tracing {
    pub case: usize,
    /// The puzzle of that case, if it has one.
    pub rules: Option<Rules>,
}

impl Tracing {
    /// Also returns the moves that the case has made in its puzzle.
    pub fn run<T>(&self, code: impl FnOnce() -> T) -> (Result<T, Panic>, Option<PlayedMoves>) {
        probe::start(Host::Test);
        let outcome = panic::catch(code);
        (outcome, self.moves_in(&probe::finish()))
    }

    fn moves_in(&self, log: &str) -> Option<PlayedMoves> {
        let rules = self.rules.as_ref()?;
        let source = Source::read(Path::new("src")).ok()?;
        Some(PlayedMoves::new(rules, &Trace::read(log, ""), &source))
    }
}
