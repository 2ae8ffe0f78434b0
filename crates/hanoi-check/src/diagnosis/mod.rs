//! What the tutor and the command share: the referee, the names of mistakes, and the report.

#[cfg(any(feature = "cli", feature = "tutor"))]
pub(crate) mod excerpt;
pub(crate) mod mistake;
#[cfg(any(feature = "cli", feature = "tutor"))]
pub(crate) mod referee;
pub(crate) mod report;
