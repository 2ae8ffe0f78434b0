//! What the tutor and the command share: the referee, and the words for all that can go wrong.

pub(crate) mod cause;
pub(crate) mod mistake;
pub(crate) mod referee;
pub(crate) mod report;
pub(crate) mod verdict;
