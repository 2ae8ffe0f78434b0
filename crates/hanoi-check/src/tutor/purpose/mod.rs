//! Why a test is run. Each purpose has its own way to run a case, and keeps what it needs for that.

mod cut;
mod deepest;
mod fuel;
mod survey;
mod tracing;
mod trial;

pub(super) use cut::Cut;
pub(super) use deepest::Deepest;
pub(super) use survey::Survey;
pub(super) use tracing::Tracing;
pub(super) use trial::Trial;

/// A case is one call of the student's code, and is given by its index.
#[derive(Debug, Default)]
pub(super) enum Purpose {
    /// To find the first case that fails.
    #[default]
    Verdict,
    Survey(Survey),
    Trace(Tracing),
    Deepest(Deepest),
    Cut(Cut),
    /// To find the first case that makes too many calls.
    Count,
    Trial(Trial),
}

impl Purpose {
    /// Returns the first case that has to be run.
    pub fn first_case(&self) -> usize {
        match self {
            Purpose::Trace(tracing) => tracing.case,
            Purpose::Deepest(deepest) => deepest.case,
            Purpose::Trial(trial) => trial.only_case.unwrap_or(0),
            Purpose::Verdict | Purpose::Survey(_) | Purpose::Cut(_) | Purpose::Count => 0,
        }
    }

    /// Returns the last case that has to be run, unless that is the test's last.
    pub fn last_case(&self) -> Option<usize> {
        match self {
            Purpose::Trace(tracing) => Some(tracing.case),
            Purpose::Trial(trial) => trial.only_case,
            _ => None,
        }
    }
}
